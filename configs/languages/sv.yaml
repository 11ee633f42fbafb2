# Svenska. Model-written; docs/language-packs.md describes every key.
steering:
  inferred:
    reminder: Svara på svenska, om inte något annat språk efterfrågas i samtalet.
    firm: Om inte något annat språk efterfrågas i samtalet ska du svara helt och hållet på svenska, utan ord från andra språk, men lämna kod, namn och det begärda formatet oförändrade.
  requested:
    reminder: Svara på svenska.
    firm: Svara helt och hållet på svenska, utan ord från andra språk, men lämna kod, namn och det begärda formatet oförändrade.

reasoning: Okej, jag tänker igenom det här på svenska. Först

refusals: >-
  tyvärr, ledsen, beklagar, ursäkta, jag kan inte, kan jag inte

words: >-
  en, ett, den, det, de, dem, och, eller, men, att, som, om, när, eftersom, medan, så, än, samt, utan,
  jag, du, han, hon, vi, ni, man, mig, dig, sig, oss, honom, henne, min, mitt, mina, din, ditt, dina, sin, sitt, sina, vår, deras,
  är, var, vara, varit, blir, bli, blev, har, hade, ha, kan, kunde, ska, skulle, måste, bör, vill, får, finns, kommer, gör,
  inte, ingen, inget, inga, också, även, bara, redan, mycket, mer, många, här, där, nu, då, sedan, alltid, aldrig, ofta, något, någon, några,
  i, på, av, för, med, till, från, över, under, efter, före, mellan, genom, mot, vid, hos, ur, enligt, innan,
  vad, vem, varför, hur, vilken, vilket, vilka, denna, detta, dessa, alla, allt, varje, andra, samma, därför, dock, både, kanske

adjectives: before

names:
  ar: arabisk(|a|t|an)
  cs: tjeckisk(|a|t|an)
  de: tysk(|a|t|an)
  en: engelsk(|a|t|an)
  es: spansk(|a|t|an)
  fi: finsk(|a|t|an)
  fr: fransk(|a|t|an)
  hi: hindi
  id: indonesisk(|a|t|an)
  is: isländsk(|a|t|an)
  it: italiensk(|a|t|an)
  ja: japansk(|a|t|an)
  ko: koreansk(|a|t|an)
  nl: nederländsk(|a|t|an), holländsk(|a|t|an), flamländska
  pl: polsk(|a|t|an)
  pt: portugisisk(|a|t|an)
  ru: rysk(|a|t|an)
  sv: svensk(|a|t|an), finlandssvenska, rikssvenska
  th: thai, thailändsk(|a|t|an)
  tr: turkisk(|a|t|an)
  uk: ukrainsk(|a|t|an)
  vi: vietnamesisk(|a|t|an)
  zh: kinesisk(|a|t|an), mandarin
  zh-Hans: förenklad (kinesiska|mandarin), förenklade (kinesiska|) tecken
  zh-Hant: traditionell (kinesiska|mandarin), traditionella (kinesiska|) tecken
  bg: bulgariska
  ca: katalanska
  da: dansk(a|t|an)
  el: grekiska
  fa: persiska
  he: hebreiska
  hr: kroatiska
  hu: ungerska
  la: latin
  nb: norsk(a|t|an), bokmål
  ro: rumänska
  sk: slovakiska
  yue: kantonesiska
  other: samiska, nordsamiska, meänkieli, älvdalska, skånska, färöiska, fornnordiska, kurdiska, tigrinja, jiddisch, schweizertyska, svengelska, rövarspråket

frames:
  request: >-
    ^helst (|på) {}$, ^(prata|tala|snacka|använd) (|bara|endast|enbart|alltid) {}$, (prata|tala|snacka) {} (med mig|istället|i stället|nu),
    använd (|bara|endast|enbart|alltid) {} (i|när|som|för|istället), du (ska|måste) (|alltid|bara|endast) (prata|tala|använda) {},
    ^(|på) {} (tack|är du snäll), (snälla|gärna|helst) på {}$, ^(|och|men|nu|och nu|bara|endast|alltid|hellre|allt|fast) på {}$,
    ^(bara|endast|hellre) {}$, ^på {} (istället|i stället|nu|igen|då), (byt|byta|byter|växla|gå över|tillbaka|återgå) (|språk) till {},
    (fortsätt|fortsätta|fortsätter|kör) (|vi) på {}, (ta|få) det på {}, håll dig till {}, (språk|svarsspråk|målspråk): {},
    (svarsspråk*|målspråk*|standardspråk*|ditt språk) är {}, jag (kan|förstår|talar|pratar|läser) (bara|endast) {}, jag föredrar {}$,
    vill ha (det|den|svaret) på {}, ^inte på ... utan på {}, (standardspråk|utdataspråk|språk för svar*): {}, (ska|måste|behöver|bör) vara på {},
    jag (sa|bad om|menade) {}
  in: >-
    på {*(ska|hindi|thai|in|mål|tecken)}, på (enkel|lätt|lättläst|korrekt|god|bra|tydlig|formell|vardaglig|ren|flytande|naturlig|brittisk|amerikansk|brasiliansk) {}, på {} språket,
    (en|ett) {} (version|översättning|sammanfattning|svar|mejl|brev|text|rubrik|titel), (vara|skrivas|ges) (|skrivet|skrivna|skriven) på {}
  into: >-
    till {}, till (enkel|lätt|korrekt|god|bra|formell|naturlig|idiomatisk|brittisk|amerikansk|brasiliansk) {}
  source: >-
    från {}, (denna|detta|dessa|den här|det här|följande|min|mitt) {}, (är|var|står) (|skriven|skrivet|skrivna) på {}, kan vara på {},
    (^|översätt|översättning|översättare) {} till, (källspråk|originalspråk): {}, (kom|kommer) på {}
  refused: >-
    (inte|aldrig|ej|inte längre) (på|till) {}, (ingen|ingen mer|inte|utom|förutom) {}, (istället|i stället) för (|på) {}, (sluta med|skippa|undvik|glöm|nog med) {},
    (kan|förstår|talar|pratar|läser) (inte|ingen|knappt|dålig|inte så bra) {}, min {} är ... (dålig|bra|rostig|knackig|kass)
  topic: >-
    (lära|lär|lärt|lärde) (mig|sig|dig|oss) {}, (plugga*|studera*|undervisa*) (|i) {}, (bra|dålig|bättre|duktig) på {}$,
    (kurs*|lektion*|betyg|prov) i {}, (skrivna|skrevs|utgiv*|publicera*|tillgänglig*|dubba*|hålls|tänka|drömma) på {},
    (han|hon|den|bot*|chatbot*|chattbot*|modellen) (svarar|skriver|pratar) ... på {}, (svarade|skrev|pratade) (|mig) på {},
    (böcker|filmer|serier|poddar|romaner|låtar|undertexter|intervju*|jobbintervju*|möten|utbildning*) på {},
    på {} (universitet|företag|marknaden|skolor|restauranger|vägar|sjukhus|sajter|sidor|arbetsplatser|öar|rivieran|kusten|landsbygden|ambassaden),
    (exempel|förslag|tips|namn|namnen|recept|priser|priset) på {} (*er|*ar|*or|*en|*n), (om|mellan|än) {}

cues:
  reply: >-
    svara, svarar, svar, svaret, svaren, besvara, besvarar, förklara, förklaring*, beskriv, beskriva, berätta, säg, säga, prata, tala, snacka,
    du (pratar|talar), ge, lista, nämn, räkna upp, sammanfatta, sammanfattning*, upprepa, visa (mig|hur), jämför, analysera, rekommendera, föreslå,
    definiera, redogör, kommunicera, kommunicerar, returnera, utdata, samma sak, en gång till, igen, hjälp mig, huvudpunkter*, det viktigaste,
    vad handlar, plocka ut, förtydliga, utveckla, kommunikation*, dra det, (fattar|förstår) (inte|inget|ingenting), vad vill,
    (titta|kolla) (på|om)
  write: >-
    (behöver|vill ha) ... (brev|mejl|mail|meddelande|text|annons|beskrivning|instruktion), skriv, skriva, du skriver, författa, formulera, skapa,
    generera, utforma, gör, sätt ihop, ta fram, hitta på, dikta,
    jag (behöver|vill ha) (en|ett) (brev|personligt brev|mejl|mail|text|dikt|berättelse|beskrivning|annons), fixa, knåpa, slänga ihop, släng ihop,
    snickra, skicka mig, skriver du
  translate: översätt*, översatt, tolka till
  rework: >-
    svara (på det*|på den*|kunden), fortsätt (på|texten|berättelsen), korrekturläs*, korrigera, rätta (den|det|denna|detta|min|mitt|texten|till),
    språkgranska, förbättra (den|det|denna|detta|min|mitt|texten), (skriv|skriva|formulera) om (den|det|denna|detta|texten|följande), omformulera,
    korta (ner|ned), förkorta, förenkla, putsa, redigera,
    (gör|göra|låta|låter) ... (vänligare|artigare|kortare|tydligare|trevligare|proffsigare|mer),
    (kolla|kontrollera) ... (grammatik*|stavning*|stavfel), (svara|svar) på (det här|detta|den här|denna) (mejl*|mail*|meddelande*|brev*|inbjudan),
    skriv ett svar, commit-meddelande, (vänligare|artigare|trevligare|proffsigare|ledigare|mjukare|formellare),
    (mer|mindre) (formell*|stel*|naturlig*|professionell*|hård*), låter, låta, snygga till, fila på, stavfel, är (det här|detta) (rätt|korrekt),
    vad ska jag svara, hjälp mig (|att) svara
  standing: >-
    från och med nu, från (nu|och med här), fr.o.m nu, hädanefter, i fortsättningen, fortsättningsvis, framöver, alltid, resten av, varje,
    allt (jag|som|du), alla (svar|dina|mina|meddelanden), tills jag, tills vidare, uteslutande,
    (den här|denna|hela) (chatten|konversationen|chatt|konversation), (det här|hela) samtalet, (byt|växla|tillbaka|gå över) till, håll dig till,
    tillsvidare, genomgående, konsekvent, all kommunikation, enda språk*, en i taget
  withdraw: >-
    sluta, inte (längre|mer), inte ... längre, det räcker, som (vanligt|förut|innan|tidigare), glöm (det|vad), strunta i, räcker, nog (med|nu),
    trött på, klar med, färdig med, som i början
  negation: inte, aldrig, ej, sluta, undvik, undvika, låt bli, ingen, onödigt
  mirror: >-
    samma språk, (användarens|kundens|frågans|besökarens|gästens|meddelandets|samtalets|konversationens|deras|mitt) (|eget) språk,
    (det språk|språket) ... (användaren|kunden|frågan|besökaren|jag|de), (anpassa|matcha|identifiera|känn av) ... språk*,
    såvida ... skriver på ett annat språk
  keep: >-
    originalspråk*, ursprungsspråk*, källspråk*, (ursprungliga|ursprungligt) språk*, (behåll*|bevara*) ... språk*, (textens|avsändarens|originalets|mejlets|dokumentets) språk, (ändra|byt) inte språk*
  regardless: oavsett, oberoende av, även (om|när), spelar ingen roll, vilket språk ... än, utan undantag, under (alla|inga) omständigheter
  overridable: om inte, såvida, såvitt inte, förutom (om|när), utom när, som standard, standardspråk*, i första hand, helst, normalt, om möjligt, på begäran, om ... (ber|begär)
  condition: ^om, om (användaren|kunden|frågan|någon), (bara|endast) om, när, ifall, annars, vid (tvekan|osäkerhet)
  several: >-
    tvåspråkig*, trespråkig*, (på|till) (|de|dessa) (två|tre|fyra|fem|sex|tio|flera|olika|båda|bägge|2|3|4|5|10) (|olika) språk*, både på ... och,
    på både, och (tvärtom|vice versa), på ett (främmande|valfritt) språk, sida vid sida, (mitt|hennes|hans|deras|sitt) modersmål, med översättning
  tutoring: >-
    hur (säger|uttalar|stavar) (man|jag|du), hur (uttalas|stavas|böjs), vad heter, lär mig, öva, övning*, träna (på|min), förhör mig,
    rätta (mig|mina), lärare, språklärare, språkpartner, böjning*, böja, grammatik*, glosor, ordförråd, uttal, uttalet, uttryck, fraser,
    exempelmeningar, ordet, verbet, tempus, skillnad* (mellan|på), förhöra mig, oregelbundna verb, mina (fel|misstag), nivå (a1|a2|b1|b2|c1), verb,
    när använder man
  about: >-
    jag (fick|har fått), varför, hur (kan|ska|gör|lär|blir) (jag|man), hur (lång tid|länge|svårt|många),
    är det (svårt|lätt|normalt|oartigt|bättre|värt|okej), lönar, (ska|bör|borde|måste|behöver) jag, jag (måste|är|jobbar|arbetar|bor), har svårt,
    min (chatbot|chattbot|bot|app|modell|mobil|telefon|chef|kollega|son|dotter), hela tiden, ^(vad|vem|vilka|vilken|vilket) (är|var), hur mycket,
    vad (kostar|tjänar), var (kan|hittar), finns det, (måste|behöver|kan) man, skickade, rekommendera, (chefen|läraren|arbetsgivaren), kräver,
    tvingar, hur (ändrar|byter|ställer) (jag|man)
  part: >-
    namn, egennamn, produktnamn, facktermer, termer, begrepp, nycklar, variabel*, variabler, kommentarer, kod, koden, citat, kommandon, förkortningar, felmeddelanden, förblir, behålls
  asks: >-
    ^(vad|hur|vem|var|när|vilk*|finns det), varför, snälla, är du snäll, (kan|skulle|vill) (du|ni), (kan|ska|måste|får|bör) jag, hjälp, jag (behöver|vill|undrar)
  polite: snälla, är du snäll, vänligen, (kan|skulle|vill) (du|ni), kan jag få, jag (vill|skulle vilja) ha, gärna
  except: förutom, utom, annat än, språk än
  points: >-
    (den här|det här|denna|detta) (text*|dokument*|mejl*|mail*|meddelande*|brev*|artikel*|stycke*|fel*|kod*|avtal*|sida*), följande, ovanstående, nedanstående, ovan, nedan, här (är|kommer), bifoga*, enligt texten, vad (står|betyder det), jag fick
  chores: >-
    (titel|rubrik|namn|taggar) ... (konversation*|chatt*|samtal*), (chattitel|chattrubrik), (följdfråg*|uppföljningsfråg*), frågor som användaren
  fillers: ja, japp, jo, nej, nä, tack, tack så mycket, tusen tack, tackar, okej, visst, gärna, fortsätt, kör, kör på, mer, bra, toppen, perfekt, precis, absolut, jaha, jag förstår, hej, tja, hej då, och, varför, verkligen
  breaks: och, men, utan, sedan, sen, eller, eftersom, medan
  language: språk, språket, svarsspråk, målspråk, arbetsspråk*, koncernspråk*, standardspråk*
  exceptions: >-
    inte bara, glöm inte, varför inte, programmeringsspråk*, svenska (dagbladet|kyrkan|akademien|spel|kronor), (franska|ryska) revolutionen, rysk roulett*, engelska kanalen, spanska sjukan, kinesiska muren, turkisk (peppar|yoghurt)
  followers: >-
    tack, snälla, istället, igen, hur, kort, kortfattat, tydligt, enkelt, oavsett, framöver, hädanefter, gärna, helst, endast, enbart, steg, två, tre, fyra, fem, sex, sju, tio, max, högst, ungefär, kring, angående, baserat, utifrån, inklusive, tills, såvida, oberoende, hela, språket, vart, ifall

labels:
  question: fråga, frågan, användarfråga, (användarens|kundens|min) fråga, förfrågan, uppgift, instruktion
  material: kontext, sammanhang, dokument*, källa, källor, sökresultat, resultat, text, utdrag, artikel, kunskapsbas, bakgrund, underlag, bilaga, fil, innehåll, exempel
  user: användare, användaren, kund, kunden, människa, jag
  assistant: assistent, assistenten, kundtjänst

meaning:
  not: inte, ej, aldrig, ingen, inget, inga, ingenting, utan, varken, undvik*
  only: bara, endast, enbart
  exactly: exakt, precis
  all: alla, allt, varje, alltid, hela, helt
  some: några, vissa, flera, många, ibland
  at_least: minst, åtminstone
  at_most: högst, maximalt, inte mer än
  1: en, ett, (en|ett) enda
  2: två
  3: tre
  4: fyra
  5: fem
  6: sex
  7: sju
  8: åtta
  9: nio
  10: tio
  100: hundra
  exceptions: inte bara, eller inte

tasks:
  wordings:
    simplify:
      prompt: |-
        Nedan finns en mening och ett ord ur den. Ge en enda enklare synonym som kan ersätta ordet i meningen, på samma språk som meningen. Skriv bara den synonymen och inget annat.

        Mening: {sentence}
        Ord: {word}
        Enklare synonym:
      restatement: Ge en enda enklare synonym till det angivna ordet, på samma språk som meningen. Skriv bara den synonymen.
      examples:
        - {sentence: Du kommer att erhålla ett brev nästa vecka., word: erhålla, answer: få}
        - {sentence: Avgiften ska erläggas före resan., word: erläggas, answer: betalas}
        - {sentence: Frågan är ganska komplicerad., word: komplicerad, answer: svår}
        - {sentence: Hon åker tämligen ofta till Umeå., word: tämligen, answer: ganska}
    extract:
      prompt: |-
        Nedan finns ett textstycke och en fråga om det. Leta upp svaret i stycket och återge det ordagrant, på samma språk som stycket. Skriv bara svaret och inget annat.

        Textstycke: {passage}
        Fråga: {question}
        Svar:
      restatement: Återge svaret på frågan ordagrant ur texten, på samma språk som texten. Skriv bara svaret.
      correction: Kopiera bara de få ord ur texten som besvarar frågan, på textens språk. Skriv ingen mening och inget annat.
      examples:
        - {passage: Bageriet vid torget startades av Karin Lindqvist. I dag drivs det av hennes dotter., question: "Vem startade bageriet?", answer: Karin Lindqvist}
        - {passage: Kören övar i gamla skolan varje torsdag., question: "Var övar kören?", answer: i gamla skolan}
        - {passage: Förr gjorde fabriken tändstickor. Nu tillverkar den möbler., question: "Vad tillverkar fabriken nu?", answer: möbler}
        - {passage: Fyren byggdes 1868 och är fortfarande i bruk., question: "När byggdes fyren?", answer: "1868"}
        - {passage: "Ön saknar bro, så barnen åker till skolan med färja.", question: "Hur åker barnen till skolan?", answer: med färja}
    classify:
      prompt: |-
        Nedan finns några etiketter och en text. Välj en enda etikett, den som passar texten bäst. Skriv bara den etiketten, precis som den står i listan, och inget annat.

        Etiketter: {labels}
        Text: {text}
        Etikett:
      restatement: "Svara med exakt en av dessa etiketter, stavad som här och utan något annat: {labels}"
      examples:
        - {text: Riktigt sköna skor och snabb leverans., answer: positive}
        - {text: Gick sönder efter tre dagar. Köp inte., answer: negative}
        - {text: "Tyst, smidig och lätt att göra ren. Mycket nöjd.", answer: positive}
        - {text: Batteriet tar slut direkt och supporten svarar inte., answer: negative}
    translate:
      restatement: Översätt den givna texten enligt anvisningen och behåll dess innebörd.
    choose:
      restatement: Välj rätt svar bland de givna alternativen enligt anvisningen.
    summarize:
      restatement: Sammanfatta den givna texten enligt anvisningen.
  labels:
    good: bra
    bad: dålig, dåligt
    positive: positiv, positivt
    negative: negativ, negativt
    satisfied: nöjd
    dissatisfied: missnöjd
    neutral: neutral
    mixed: blandad
    "yes": ja
    "no": nej
    "true": sant
    "false": falskt
    other: övrigt
  cues:
    simpler: enklare, enkel, enkelt, förenkla*, lättare, vanligare
    synonym: synonym*, ersätt*, byt ut, samma betydelse, (enklare|lättare|vanligare) ord
    extract: extrahera, ordagran*, ord för ord, kopiera, citera, plocka ut, exakt som det står
    classify: klassificera, kategori*, etikett*, sentiment*, (avgör|bedöm|ange) om
    choose: rätt (svar|alternativ), bokstav*, flerval*
    summarize: sammanfatta*, sammanfattning
    only: bara, endast, enbart
    one: en enda, ett (enda|ord|enklare), en (av|enklare), exakt (en|ett)
    bare: inget annat, något annat, (bara|endast|enbart) (svaret|med svaret), så kort som möjligt
    more: förklar*, motiver*, varför, hel* mening*, skriv om, egna ord, tabell, översätt, synonymer, flera, en lista, ^lista, kommaseparera*, minst
    sentence: mening, meningen, meningar*
    format: hakparentes*, parentes*, citattecken, versaler, gemener, prefix*, format*
    without: inte, ingen, inga, utan, aldrig
  fields:
    text: text, textstycke, mening, stycke, kontext, recension, omdöme, meddelande
    word: ord, ordet, målord
    question: fråga
    labels: etiketter, kategorier, alternativ
    answer: svar, etikett, kategori, sammanfattning, översättning
    instruction: uppgift, instruktion*
    example: exempel
  or: eller
  edges: som, är, med, antingen, bara, endast, ordet, och
  not_stated: (framgår|nämns|anges|står|säger|nämner) (inte|inget), inte (angivet|nämnt), ingen information, inget svar
