# Čeština. Model-written; docs/language-packs.md describes every key.
steering:
  inferred:
    reminder: Odpovídej česky, pokud se v konverzaci nepožaduje jiný jazyk.
    firm: Pokud se v konverzaci nepožaduje jiný jazyk, odpovídej výhradně česky, beze slov z jiných jazyků, ale zachovej kód, jména a požadovaný formát.
  requested:
    reminder: Odpovídej v češtině.
    firm: Odpovídej výhradně česky, beze slov z jiných jazyků, ale zachovej kód, jména a požadovaný formát.

reasoning: Dobře, promyslím si to česky. Nejprve

refusals: >-
  omlouvám se, je mi líto, promiň, bohužel, nemohu, nemůžu

words: >-
  a, i, v, ve, na, s, se, si, z, ze, k, ke, o, u, do, od, po, za, pro, při, před, přes, bez, pod, nad, mezi, podle, během, že, aby, ale, nebo, ani, než, či,
  já, ty, on, ona, my, vy, oni, mi, mě, mně, ti, tě, ho, mu, jeho, její, jejich, nás, nám, vás, vám, můj, moje, svůj, své, váš,
  to, ten, ta, tento, tato, toto, tohle, toho, tom, tím, který, která, které, kteří, jaký, jaká, jaké, co, kdo, jak, jako, kde, kdy, proč, kolik, něco, nic, všechny,
  když, pokud, jestli, protože, proto, však, takže, také, taky, jen, pouze, už, ještě, velmi, více, tak, tady, teď, vždy, ne,
  je, jsou, jsem, jsi, jsme, jste, není, byl, byla, bylo, být, bude, by, bych, má, mám, mají, může, můžeš, můžete, musí, lze

adjectives: before

names:
  ar: arabsk(y|ý|á|é|ém|ého|ou|ých|ým|ými), arabštin*
  cs: česk(y|ý|á|é|ém|ého|ou|ých|ým|ými), češtin*
  de: německ(y|ý|á|é|ém|ého|ou|ých|ým|ými), němčin*
  en: anglick(y|ý|á|é|ém|ého|ou|ých|ým|ými), angličtin*, ajin(a|ě|y|u)
  es: španělsk(y|ý|á|é|ém|ého|ou|ých|ým|ými), španělštin*
  fi: finsk(y|ý|á|é|ém|ého|ou|ých|ým|ými), finštin*
  fr: francouzsk(y|ý|á|é|ém|ého|ou|ých|ým|ými), francouzštin*
  hi: hindsk(y|ý|á|é|ém|ého|ou|ých|ým|ými), hindštin*
  id: indonésk(y|ý|á|é|ém|ého|ou|ých|ým|ými), indonéštin*
  is: islandsk(y|ý|á|é|ém|ého|ou|ých|ým|ými), islandštin*
  it: italsk(y|ý|á|é|ém|ého|ou|ých|ým|ými), italštin*
  ja: japonsk(y|ý|á|é|ém|ého|ou|ých|ým|ými), japonštin*
  ko: korejsk(y|ý|á|é|ém|ého|ou|ých|ým|ými), korejštin*
  nl: (nizozemsk|holandsk)(y|ý|á|é|ém|ého|ou|ých|ým|ými), (nizozemštin|holandštin)*
  pl: polsk(y|ý|á|é|ém|ého|ou|ých|ým|ými), polštin*
  pt: portugalsk(y|ý|á|é|ém|ého|ou|ých|ým|ými), portugalštin*
  ru: rusk(y|ý|á|é|ém|ého|ou|ých|ým|ými), ruštin*
  sv: švédsk(y|ý|á|é|ém|ého|ou|ých|ým|ými), švédštin*
  th: thajsk(y|ý|á|é|ém|ého|ou|ých|ým|ými), thajštin*
  tr: tureck(y|ý|á|é|ém|ého|ou|ých|ým|ými), turečtin*
  uk: ukrajinsk(y|ý|á|é|ém|ého|ou|ých|ým|ými), ukrajinštin*
  vi: vietnamsk(y|ý|á|é|ém|ého|ou|ých|ým|ými), vietnamštin*
  zh: čínsk(y|ý|á|é|ém|ého|ou|ých|ým|ými), čínštin*, mandarínštin*
  bg: bulharsk(y|ý|á|é|ém|ého|ou|ých|ým|ými), bulharštin*
  da: dánsk(y|ý|á|é|ém|ého|ou|ých|ým|ými), dánštin*
  el: řeck(y|ý|á|é|ém|ého|ou|ých|ým|ými), řečtin*
  fa: persk(y|ý|á|é|ém|ého|ou|ých|ým|ými), perštin*
  he: hebrejsk(y|ý|á|é|ém|ého|ou|ých|ým|ými), hebrejštin*
  hr: chorvatsk(y|ý|á|é|ém|ého|ou|ých|ým|ými), chorvatštin*
  hu: maďarsk(y|ý|á|é|ém|ého|ou|ých|ým|ými), maďarštin*
  nb: norsk(y|ý|á|é|ém|ého|ou|ých|ým|ými), norštin*
  ro: rumunsk(y|ý|á|é|ém|ého|ou|ých|ým|ými), rumunštin*
  sk: slovensk(y|ý|á|é|ém|ého|ou|ých|ým|ými), slovenštin*
  zh-Hans: zjednodušen* čínštin*
  zh-Hant: tradiční čínštin*
  la: latinsky, latin(ě|y|ou)
  other: kantonštin*, kantonsky, staročesky, staročeštin*, hantec(u|em), romsky, romštin*, jidiš, klingonsky, klingonštin*

frames:
  request: >-
    (potřebuju|potřebuji) (e mail|email|mail|dopis|text|popis|zprávu|odpověď) (|v|ve) {*(ky|ině)},
    (odpověď|odpovědi) (musí být|má být|mají být|ať je|ať jsou|bude|budou) (|v|ve) {*(ky|ině)},
    (používej|používejte|použij|použijte|používat) (|jen|pouze|výhradně) {*inu}, (používej|používejte|použij) (|jen|pouze|výhradně) {} jazyk,
    ^(|a|teď|a teď|jen|pouze|radši|raději|zase|znovu|prosím) {*ky}$, ^(|a|teď|a teď|jen|pouze|radši|raději|zase|prosím) (v|ve) {*ině}$,
    {*ky} (prosím|pls)$, (v|ve) {*ině} (prosím|pls)$, (můžeš|můžete|můžeme|jde to|šlo by to|dál) (|to|prosím|i) {*ky}$,
    (můžeš|můžete|jde to|šlo by to) (|to|prosím|i) (v|ve) {*ině}$,
    (přepni|přepněte|přepněme|přejdi|přejděme|vrať|vraťme|zpátky|zpět) (|se) (|zpět|zpátky) (do|na|k|ke) {}, jazyk: {},
    jazyk (odpovědi|odpovědí|výstupu|komunikace) (|:|je) {}, (výstupní|cílový|výchozí|tvůj) jazyk (|:|je) {},
    (umím|mluvím|rozumím) (jen|jenom|pouze) {}, (má|musí|mělo by) být (|v|ve) {*(ky|ině)}
  in: >-
    (v|ve) {* čínštině},
    {*ky}$, ^{*ky}, (v|ve) {*ině}, (v|ve) {} (jazyce|jazyku), v jazyce {}, {*inou}, {} jazykem,
    (odpov*|piš*|napiš*|napsat|psát|mluv*|vysvětl*|popiš*|řekni|shrň*|komunik*|pokračuj*|povídej*|bavit) {*ky},
    (mi|mně|nám|mnou|to|ho|prosím|vždy|vždycky|jen|jenom|pouze|výhradně|stručně|znovu|zase|teď|samé|být) {*ky},
    {*ky} (a|o|na|co|jak|proč|bez|ale|i|s|se|prosím|pokud|nebo), (v|ve) (jednoduché|spisovné|formální|plynulé|britské|americké|brazilské) {}, {*ou} verzi, {} překlad
  into: >-
    do {* čínštiny},
    do {*iny}, do {} jazyka, na {*inu}, do (jednoduché|spisovné|formální|britské|americké|brazilské) {}
  source: >-
    (uživatel|zákazník) (píše|napíše|ptá|zeptá|mluví) (|v|ve) {},
    (z|ze) {}, (tento|tenhle|tuto|tuhle|následující|můj) {}, (je|jsou|byl|byla|bylo) (|v|ve) {*(ky|ině)}, (může|mohou|můžou) být (|v|ve) {*(ky|ině)}, (dostal*|přišel|přišla|přišlo) ... (v|ve) {}
  refused: >-
    (ne|nikoli|nikoliv|nikdy) (|v|ve|do) {*(ky|ině|iny|inu)}, (místo|namísto|kromě|bez|žádnou|žádná|dost) {}, (neumím|nerozumím|nemluvím|neovládám) (|moc|dobře|vůbec) {*(ky|ině|inu)},
    {*(ky|ině|inu)} (|už|moc|fakt|prosím) (ne|neumím|nerozumím|nemluvím|nepiš|nepište|neodpovídej|nemluv|nepoužívej), (v|ve) {} (|už|prosím) (ne|nepiš|neodpovídej)
  topic: >-
    (učit|naučit|učím|učí|studuji|studovat|umět|umím|umí) (|se) (|dobře) {*(ky|inu)}, (s|se|mezi) {*inou}, (o|k|ke) {*ině},
    (psan*|napsan*|vydan*|dostupn*|myslet|přemýšlet|číst|plynně|plynule|zlepšit|zlepšit se|domluvit) (|v|ve) {*(ky|ině)},
    {*ky} (mluvící*|psan*|hovořící*), (odpovídá|odpovídají|píše|píšou|mluví|odpověděl*|napsal*) ... {*(ky|ině)},
    (odpovídá|odpovídají|píše|mluví) ... (v|ve) {*ině},
    (knih*|knížk*|film*|seriál*|podcast*|titulk*|pohovor*|studium|výuk*|kurzy|porady) (v|ve) {},
    (naučit|naučit se|začít|bojím se) (mluvit|psát) {*ky}, (v|ve) {*ině} (je|jsou|existuj*|funguj*), (o|mezi|než) {},
    (rol*|histori*|význam*|původ*) {*iny}

cues:
  reply: >-
    (mohl|mohla) (bys|byste), můžeš (mi|to), můžete (mi|to), odpověz*, odpovídej*, odpovídat, odpovědět, odpovíš, vždy odpovídáš, odpověď,
    odpovědi, odepiš*, odepisuj*, vysvětl(i|ete|it|íš|uj|ujte), objasni, popiš, popište, popsat, řekni, řekněte, říct mi, pověz*, vyprávěj*, mluv,
    mluvte, mluvme, mluvit, hovoř*, komunikuj*, komunikovat, povídej*, bavit, bavme se, dej, dejte, uveď*, vyjmenuj*, vypiš*, ukaž, ukažte, shrň*,
    shrnout, shrnutí, zopakuj*, pokračuj*, porovnej*, analyzuj, navrhni, navrhněte, doporuč, poraď*, totéž, to samé, ještě jednou, znovu,
    hlavní (body|myšlenk*), to hlavní, o co jde, vytáhni, přibliž, rozveď, komunikace, nerozumím, nechápu, co ... chtějí, mrkni, podívej*, koukni
  write: >-
    napiš, napište, napíšeš, napsat, piš, pište, psát, sepiš*, vytvoř, vytvořte, vytvořit, připrav, připravte, sestav, sestavte, slož, zformuluj*,
    formuluj, vygeneruj*, vymysli, udělej*, přepiš*, (potřebuj*|potřeboval*) ... (dopis|mail|email|zprávu|text|inzerát|popis|omluvenku|návod),
    sepsat, hoď, hoďte, spíchni, načrtni, sesmol, nadhoď, předělej
  translate: přelož, přeložte, přeložit, přeložíš, přeložil, překládej*, překládat, překládáš, překlad, překladem, překladatel*, překladač, převeď*
  rework: >-
    odepiš, dokonči, odpověz (mu|jí|zákazník*), oprav, opravte, opravit, opravuj, uprav, upravte, upravit, korektur*, přepiš*, přeformuluj*,
    přeformulovat, parafrázuj, zkrať*, zkrátit, zjednoduš, zjednodušte, vylepši, vylepšete, učeš, zkontroluj* ... (gramatiku|pravopis|chyby),
    (zdvořileji|formálněji|přátelštěji|přirozeněji),
    (odpověz|odpověď|odepiš|odpovědět) na (tento|tenhle|tuto|tuhle) (e mail|email|mail|zprávu|dopis), odepiš (mu|jí|jim),
    (zdvořilejš|formálnějš|přátelštějš|přirozenějš|profesionálnějš|milejš)*, (míň|méně) (formáln*|stroz*|stroh*), zněl*, zní, vypiluj, uhlaď,
    zjemni, překlepy, je to správně, co (|mám|mu|jí) (odepsat|odpovědět), chyby, pomoz mi (odepsat|odpovědět)
  standing: >-
    odteď, od (teď|teďka|nynějška|této chvíle), nadále, napříště, vždy, vždycky, po zbytek, v (této konverzaci|tomto chatu), dokud, každ(ou|ý|é),
    všechno co, všechny (|mé|moje|své|další) (odpovědi|zprávy), výhradně, zásadně, odpovídej*, komunikuj*, překládej*, přepni, přepněte, přejděme,
    vraťme, zatím, až do odvolání, celou dobu, vešker*, jedin* jazyk*, po jedné
  withdraw: >-
    už (ne|nemusíš|nepiš|neodpovídej|nepřekládej|nemluv), přestaň*, ^stačí$, jako (dřív|předtím|obvykle), zase normálně, zapomeň na, dost, stačí,
    stačilo, konec, jako na začátku
  negation: >-
    ne, nikdy, neodpovídej*, neodpovídat, nepiš*, nepsat, nemluv, nemluvte, nepoužívej*, nepoužívat, nepřekládej*, nepřekládat, nevysvětluj*, nepřepínej*,
    nechci, nemusíš, nemusíte, nesmíš, nepotřebuj*, není (třeba|potřeba|nutné), netřeba, přestaň*, vyhni se, vyhýbej se
  mirror: >-
    (stejném|stejným|stejný|tomtéž|témže) jazy*, jazy(ce|ku|kem|k) (|poslední*) (uživatele|otázky|dotazu|zprávy|zákazníka|konverzace|tazatele),
    ^(ve kterém|v jakém|kterým|jakým|v němž) ... (píše|položen*|ptá|zeptá|napsal*|mluví|osloví), (jeho|jejich|mém) jazy(ce|kem),
    (přizpůsob|rozpoznej) ... jazyk*, (nepíše|nenapíše) v jiném jazyce
  keep: (původní*|zdrojov*) jazy*, jazy(ce|k|kem) (originálu|textu|odesílatele|dokumentu), (zachov|ponech)* ... jazyk, neměň* jazyk
  regardless: bez ohledu, nezávisle na, i (když|kdyby|pokud), za všech okolností, v každém případě, bez výjimky, ať už
  overridable: pokud ... (nepožádá|neřekne|nechce|neurčí|požádá), (není li|pokud není) ... jinak, ledaže, výchozí*, standardně, defaultně, primárně, pokud možno, přednostně, na požádání
  condition: pokud, když, jestli, jestliže, jinak, v případě, v opačném případě
  several: >-
    dvojjazyčn*, dvoujazyčn*, trojjazyčn*, (v|ve) (dvou|třech|čtyřech|pěti|deseti|několika|různých|více|obou|2|3|4|5|10) ... jazycích,
    do (dvou|tří|čtyř|pěti|deseti|několika|různých|více|2|3|5|10) ... jazyků, v (jiném|cizím) jazyce, a naopak, (mateřsk*|rodn*) jazy*, mateřštin*,
    s překladem
  tutoring: >-
    jak se (|to) ... (řekne|říká|píše|vyslovuje), jak (říct|řeknu), nauč mě, procvič*, cvičení, vyzkoušej mě, opravuj (mě|moje|mi), učitel*,
    lektor*, doučuj*, časování, vyčasuj, skloňování, gramati*, slovíč*, slovní zásob*, výslovnost*, idiom*, fráze, sloves*, rozdíl mezi,
    moje chyby, úrov* (a1|a2|b1|b2|c1), kdy (použít|se používá), (zkoušej|přezkoušej|otestuj) mě
  about: >-
    (dostal|dostala) jsem, když mám, proč, jak (se naučit|se naučím|můžu|mohu|dlouho|donutit|nastavit), kolik (času|stojí),
    je (těžké|nutné|lepší|slušné), vyplatí se, musím, pracuj(i|u), bydlím,
    (můj|moje|náš|naše) (bot|chatbot|model|aplikace|telefon|šéf|kolega|syn|dcera), pořád, neustále, kolik, kde (se dá|můžu|mohu|najdu|seženu),
    dá se, je (potřeba|třeba), ^kde, doporuč, (šéf|učitel*|zaměstnavatel) (chce|vyžaduje|nutí), jak (změnit|změním|přepnu|přepnout)
  part: názvy, jména, termíny, terminologi*, pojmy, klíče, identifikátory, proměnn*, komentáře, kód, citace, příkazy, zkratky, ponech*, nechej, zůstávají, zůstanou
  asks: >-
    ^(co|jak|kdo|kde|kdy|kam|jaký|jaká|jaké|který|kolik|o čem), proč, prosím, můžeš, můžete, (mohl|mohla) (bys|byste), (můžu|mohu), pomoz*, pomůžeš, poraď*, potřebuj(i|u), chci, (chtěl|chtěla) bych
  polite: prosím, můžeš, můžete, (mohl|mohla) (bys|byste), šlo by, (chtěl|chtěla) bych, poprosím
  except: kromě, než
  points: >-
    (tento|tenhle|tomto|tomhle|tohoto|tuto|tuhle|této|tahle) (text*|dokument*|e mail*|mail*|zpráv*|člán*|dopis*|chyb*|kód*|smlouv*), následující*, výše, níže, tady je, v textu, v příloze, co (to|tohle) znamená, co se (tu|tam) píše, (přišlo|přišel) mi, na základě
  chores: (název|nadpis|titulek|pojmenuj|štítky) ... (konverzac*|chat|chatu|rozhovor*), (navazující*|doplňující*) (otázk*|otázek|dotaz*)
  fillers: ok, ano, jo, ne, díky, dík, děkuji, děkuju, moc, prosím, dál, pokračuj, víc, ještě, dobře, fajn, super, skvělé, jasně, aha, chápu, rozumím, ahoj, čau, proč
  breaks: ale, nýbrž, pak, potom, nebo, protože, a (odpov*|piš*|napiš*|mluv*)
  language: jazyk, jazyk (odpovědi|výstupu), jazy(ce|ka|kem|cích), jazyky, jazyků
  exceptions: programovací* jazy*, (zmizet|zmizel|odejít) po anglicku

labels:
  question: otázka, dotaz, (otázka|dotaz|zpráva) (uživatele|zákazníka), moje otázka, úkol, zadání, pokyn
  material: kontext, dokument*, zdroj*, výsled*, výsledky (vyhledávání|hledání), text, úryv*, článek, znalostní báze, podklady, příloha, soubor, obsah, příklad*
  user: uživatel, zákazník, klient, člověk
  assistant: asistent, operátor

meaning:
  not: >-
    ne, není, nejsou, bez, beze, nepožad*, nesmí*, nemá*, nepřidáv*, neuvád*, nepiš*, nepouží*, neměň*, nevysvětl*, neodpov*, nepřeklád*, nevyžad*, nežád*,
    neobsah*, nedáv*, nemaž*, neodstraň*, vyhni, vyhněte
  only: pouze, jen, jenom, výhradně
  exactly: přesně, právě
  all: všech*, všichni, vše, každ*, vždy, celý, celá, celé, celou, zcela
  some: někter*, několik*, mnoho, někdy
  at_least: alespoň, aspoň, nejméně, minimálně
  at_most: nejvýše, nanejvýš, maximálně
  1: jeden, jedna, jedno, jednu, jedním, jednoho, jedné, jednou, jedin*
  2: dva, dvě, dvou, dvěma
  3: tři, tří, třech, třemi
  4: čtyři, čtyř, čtyřmi
  5: pět, pěti
  6: šest, šesti
  7: sedm, sedmi
  8: osm, osmi
  9: devět, devíti
  10: deset, deseti
  100: sto
  exceptions: nebo ne

tasks:
  wordings:
    simplify:
      prompt: |-
        Níže je věta a jedno slovo z ní. Uveď právě jedno jednodušší synonymum, kterým lze toto slovo ve větě nahradit, a to v jazyce věty. Napiš pouze toto jedno synonymum a nic dalšího.

        Věta: {sentence}
        Slovo: {word}
        Jednodušší synonymum:
      restatement: Uveď právě jedno jednodušší synonymum zadaného slova, v jazyce věty. Napiš pouze toto jedno synonymum.
      examples:
        - {sentence: Fakturu je nutné uhradit do pátku., word: uhradit, answer: zaplatit}
        - {sentence: Dopis jsme obdrželi až včera., word: obdrželi, answer: dostali}
        - {sentence: Oprava střechy byla velmi nákladná., word: nákladná, answer: drahá}
        - {sentence: Ta úloha je dost komplikovaná., word: komplikovaná, answer: složitá}
    extract:
      prompt: |-
        Níže je úryvek a otázka k němu. Najdi odpověď v úryvku a doslova ji opiš, v jazyce úryvku. Napiš pouze odpověď a nic dalšího.

        Úryvek: {passage}
        Otázka: {question}
        Odpověď:
      restatement: Opiš odpověď na otázku doslova z textu, v jazyce textu. Napiš pouze odpověď.
      correction: Opiš z textu jen těch několik slov, která odpovídají na otázku, v jazyce textu. Nepiš větu ani nic dalšího.
      examples:
        - {passage: Cukrárnu na náměstí založila Jana Veselá. Dnes ji vede její syn., question: "Kdo založil cukrárnu?", answer: Jana Veselá}
        - {passage: Ochotníci zkoušejí každé úterý v sokolovně., question: "Kde ochotníci zkoušejí?", answer: v sokolovně}
        - {passage: Dílna dříve opravovala vozy. Dnes vyrábí housle., question: "Co dnes dílna vyrábí?", answer: housle}
        - {passage: Rozhledna byla postavena v roce 1903 a měří třicet metrů., question: "Kdy byla rozhledna postavena?", answer: v roce 1903}
        - {passage: "K chatě nevede silnice, a tak se zásoby vozí lanovkou.", question: "Jak se vozí zásoby na chatu?", answer: lanovkou}
    classify:
      prompt: |-
        Níže je několik štítků a text. Vyber právě jeden štítek, který text nejlépe vystihuje. Napiš pouze tento jeden štítek, přesně jak je uveden, a nic dalšího.

        Štítky: {labels}
        Text: {text}
        Štítek:
      restatement: "Odpověz právě jedním z těchto štítků, ve stejném znění a bez čehokoli dalšího: {labels}"
      examples:
        - {text: "Výborný vysavač, tichý a lehký. Doporučuji.", answer: positive}
        - {text: Po týdnu přestal fungovat. Vyhozené peníze., answer: negative}
        - {text: Boty skvěle sedí a dorazily hned druhý den., answer: positive}
        - {text: Látka je tenká a švy se hned párají., answer: negative}
    translate:
      restatement: Přelož daný text podle zadání a zachovej jeho smysl.
    choose:
      restatement: Vyber podle zadání správnou odpověď z nabízených možností.
    summarize:
      restatement: Shrň daný text podle zadání.
  labels:
    good: dobrý, dobrá
    bad: špatný, špatná
    positive: pozitivní, kladný, kladná
    negative: negativní, záporný, záporná
    satisfied: spokojený
    dissatisfied: nespokojený
    neutral: neutrální
    mixed: smíšený
    "yes": ano
    "no": ne
    "true": pravda
    "false": nepravda
    other: jiné, ostatní
  cues:
    simpler: jednodušš*, jednoduch*, zjednoduš*, snazší, běžnější*, srozumitelnější*
    synonym: synonym*, nahra*, náhrad*, stejn* význam*, jednodušší* (slov*|výraz*)
    extract: extrahuj*, doslov*, slovo od slova, zkopíruj*, opiš*, cituj*, vyjmi, přesn* (úsek|část|znění)
    classify: klasifik*, zařaď*, kategori*, štít*, sentiment*, urči, určete, rozhodni, rozhodněte
    choose: správn* (odpověď|možnost*), písmen*
    summarize: shrň*, shrnutí, shrnout
    only: pouze, jen, jenom, výhradně
    one: jedno, jeden, jedním, jednu, jedin*
    bare: nic (dalšího|jiného|víc), (pouze|jen) odpověď, co nejkratší
    more: >-
      vysvětl*, zdůvodn*, odůvodn*, proč, komentář*, cel* vět*, vlastními slovy, tabulk*, přelož*, synonyma, několik, seznam, vyjmenuj*, oddělen*,
      alespoň
    sentence: věta, větu, věty, větou
    format: závork*, uvozovk*, velkými písmeny, malými písmeny, předpon*, formát*
    without: bez, ne, žádn*, nepřidávej*, neuváděj*, nepiš*
    exceptions: je několik
  fields:
    text: text, věta, úryvek, kontext, odstavec, recenze, zpráva
    word: slovo, výraz
    question: otázka
    labels: štítky, možnosti
    answer: odpověď, výstup, štítek, kategorie, synonymum, shrnutí, překlad
    instruction: úkol, zadání, pokyn*
    example: příklad*
  or: nebo, či, anebo
  edges: jako, je, slovem, pouze, jen, buď, a
  not_stated: neuvádí, nezmiňuje, neobsahuje, (není|nejsou) (uveden*|zmíněn*), nelze (určit|odpovědět|zjistit), žádn* informac*
