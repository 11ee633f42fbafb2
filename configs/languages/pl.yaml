# Polski. Model-written; docs/language-packs.md describes every key.
steering:
  inferred:
    reminder: Odpowiadaj po polsku, chyba że z rozmowy wynika prośba o inny język.
    firm: O ile z rozmowy nie wynika prośba o inny język, odpowiadaj w całości po polsku, bez słów z innych języków, ale zachowaj kod, nazwy własne i wymagany format.
  requested:
    reminder: Odpowiadaj w języku polskim.
    firm: Odpowiadaj w całości po polsku, bez słów z innych języków, ale zachowaj kod, nazwy własne i wymagany format.

reasoning: Dobrze, przemyślę to po polsku. Najpierw

refusals: >-
  przepraszam, przykro mi, niestety, nie mogę, nie jestem w stanie

words: >-
  i, w, we, z, ze, na, do, od, po, o, za, dla, przez, przy, bez, pod, nad, przed, między, według, podczas, nie, się, że, żeby, aby, a, ale, lub, albo, oraz, czy, bo, więc,
  ja, ty, on, ona, my, oni, mi, mnie, ci, cię, ciebie, go, jego, jej, ich, im, nas, nam, sobie, mój, moja, moje, twój, swoje,
  to, ten, ta, te, tego, tej, tym, tych, taki, który, która, które, których, jaki, jaka, jakie, co, kto, jak, gdzie, kiedy, dlaczego, ile, coś, nic, wszystko,
  jeśli, jeżeli, gdy, ponieważ, dlatego, jednak, chociaż, niż, także, również, też, tylko, już, jeszcze, nawet, bardzo, bardziej, tak, tutaj, teraz, zawsze,
  jest, są, jestem, był, była, było, były, być, będzie, ma, mam, mają, może, można, mogę, możesz, trzeba, należy

adjectives: either

names:
  ar: arabsk*
  cs: czesk*
  de: niemieck*, niemczyzn*
  en: angielsk*, angielszczyzn*, ang, anglojęzyczn*
  es: hiszpańsk*
  fi: fińsk(i|u|im|iego|a|ą|iej|ie)
  fr: francusk*, francuszczyzn*
  hi: hindi
  id: indonezyjsk*
  is: islandzk*
  it: włosk(i|u|im|iego|a|ą|iej|ie)
  ja: japońsk*
  ko: koreańsk*
  nl: niderlandzk*, holendersk*
  pl: polsk(i|u|im|iego|iemu|ą|iej|ie), polszczyzn*, polskojęzyczn*
  pt: portugalsk(i|u|im|iego|ą|iej|ie)
  ru: rosyjsk*, rusku
  sv: szwedzk*
  th: tajsk*
  tr: tureck(i|u|im|iego|ą|iej|ie)
  uk: ukraińsk(i|u|im|iego|ą|iej|ie)
  vi: wietnamsk*
  zh: chińsk*, mandaryńsk*
  zh-Hans: uproszczon* chińsk*, chińsk*(|;) uproszczon*
  zh-Hant: tradycyjn(y|ym) chińsk(i|im), chińsk*(|;) tradycyjn*
  bg: bułgarsk(i|u|im|iego)
  da: duńsk*
  el: greck*
  fa: persk(i|u|im|iego)
  he: hebrajsk*
  hr: chorwack*
  hu: węgiersk*
  la: łacin(a|ie|ę|y), łacińsk*
  lt: litewsk*
  nb: norwesk*
  ro: rumuńsk(i|u|im|iego)
  sk: słowack*
  other: śląsk(u|i|im|ą), kaszubsk*, góralsku, staropolsk*, kantońsk*, jidysz, starogreck*, klingońsk*

frames:
  request: >-
    (potrzebuję|poproszę o|poproszę) (mail*|e mail*|list*|tekst*|opis*|wiadomoś*|odpowied*) (po|w języku) {},
    (odpowiedź|odpowiedzi) (ma|mają|musi|muszą|powinna|powinny) być (po|w języku) {},
    (używaj|użyj|używać|stosuj) (|tylko|wyłącznie) (|języka) {*ego}$, (używaj|użyj|używać) (|tylko|wyłącznie) języka {},
    ^(|a|i|teraz|a teraz|tylko|lepiej|znowu|wyłącznie|proszę|poproszę|to samo) po {}$, ^(|proszę|poproszę|tylko|teraz) w języku {}$,
    po {} (proszę|poproszę|pls|plz)$, (można|możesz|możemy|da się|wolę|dalej|poproszę) (|to|teraz|jednak) po {}$, ^{*ki} (proszę|poproszę),
    (przejdź|przejdźmy|przełącz|przełącz się|wróć|wróćmy|wracamy|zmień język) (|z powrotem|teraz) (na|do) (|język|języka) {}, język: {},
    język (odpowiedzi|wyjściowy|docelowy|rozmowy|domyślny) (|:|to) {}, (twój|domyślny) język (|:|to) {}, (mówię|rozumiem|znam) tylko (|po) {},
    (ma|mają|musi|muszą|powinn*) być (po|w języku) {}
  in: >-
    po {chińsku *}, w {* chińskim},
    po {*u}, po {*(ang|łacinie|hindi|polskiemu)}, w (języku|jęz|j) {}, w {} języku, w {*(hindi|jidysz)}, w {*im}$, {*zną}, językiem {}, używając (|języka) {*ego},
    w (prostym|poprawnym|formalnym|brytyjskim|amerykańskim|brazylijskim) (|języku) {}, w (uproszczonym|tradycyjnym) języku {}, {*ą} wersję, (wersję|w wersji) {}
  into: >-
    na {}, na (język|jęz|j) {}, na (prosty|poprawny|formalny|brytyjski|amerykański|brazylijski) {}
  source: >-
    (użytkownik|klient|rozmówca) (pisze|pyta|napisze|zapyta|mówi) (po|w języku) {}, pytanie (jest|padnie|zadano) (po|w języku) {},
    (z|ze) {}, z (języka|jęz) {}, (ten|tę|to|poniższy|mój) {}, (jest|są|był|była|było) (po|w języku) {}, (może|mogą) być (po|w języku) {},
    (dostałem|dostałam|otrzymałem|otrzymałam|przyszedł|przyszła) ... (po|w języku) {}, (ten|tego|poniższy|mój) (tekst*|dokument*|mail*|list*) (po|w języku) {} na
  refused: >-
    nie (po|w języku|na) {}, (zamiast|oprócz|bez|żadnego|dość|koniec z) (|języka|po) {}, (nie|słabo) (znam|rozumiem|mówię|umiem|czytam) (|po|języka|język) {},
    (po|w języku) {} (|już) nie (pisz|odpowiadaj|rozumiem|mówię|umiem), {} nie (znam|rozumiem|używaj), mój {} (jest słaby|kuleje)
  topic: >-
    (egzamin*|zdawać|zdawał*) (po|w języku) {},
    (przepis*|ugotować|przyrządzić) ... po {(włosku|grecku|węgiersku|tajsku|chińsku|turecku|koreańsku)},
    (uczyć|nauczyć|uczę|nauka|nauki|nauce) (|się) (|języka) {},
    (napisan*|wydan*|opublikowan*|dostępn*|prowadzon*|myśleć|czytać|oglądać|płynnie|biegle) (po|w języku) {},
    (odpowiada|odpowiadają|pisze|piszą|mówi|mówią|odpowiedział*|napisał|napisała|odpisuje) ... (po|w języku) {},
    (książ*|film*|serial*|podcast*|piosenki|napisy|studia|studiach|kwalifikacyjn*|zajęcia|spotkania) (po|w języku) {},
    (nauczyć się|się nauczyć|zacząć|boję się|umiem) (mówić|pisać|rozmawiać) po {}, w języku {} (jest|są|istnie*|występuj*|używa się),
    (o|między) {}, (o|między) język* {}, (rol*|histori*|znaczeni*|nauk*) (|języka) {*ego}

cues:
  reply: >-
    odpowiadasz, piszesz, mówisz,
    (możesz|mógłbyś|mogłabyś) (mi|to), odpowiedz, odpowiedzcie, odpowiadaj*, odpowiadać, odpowiedzieć, odpowiesz, zawsze odpowiadasz, odpowiedź,
    odpowiedzi, odpisz, odpisuj, wyjaśni(j|ć|aj|sz), wytłumacz, wytłumaczyć, objaśnij, opisz, opisać, powiedz, powiedzieć mi, opowiedz,
    opowiedzieć, mów, mówić, rozmawiaj, rozmawiajmy, rozmawiać, porozmawiaj*, pogadajmy, komunikuj się, podaj, podać, daj, udziel, udzielaj,
    wymień, wypisz, pokaż, streść, streścić, streszczenie, podsumuj, podsumować, powtórz, kontynuuj*, porównaj, przeanalizuj, omów, przedstaw,
    zaproponuj, doradź, zwracaj się, to samo, jeszcze raz, najważniejsze, główne (punkty|myśli), o co chodzi, wyciągnij, przybliż, rozwiń, gadaj*,
    gadali, komunikacj*, nie rozumiem, czego ... chcą, zerknij, spójrz, sprawdź; czy
  write: >-
    napisz, napiszesz, napisać, pisz, piszmy, pisać, stwórz, stworzyć, utwórz, twórz, przygotuj, przygotować, ułóż, zredaguj, sformułuj, formułuj,
    wygeneruj, generuj, wymyśl, sporządź, zrób, przepisz, (potrzebuj*|potrzebn*) ... (list*|mail*|wiadomoś*|tekst*|ogłoszeni*|opis*|instrukcj*),
    skrobnij, machnij, sklej, ogarnij, wrzuć, przerzuć, walnij, naskrob, zapisz, przerób, ułożysz, przygotujesz, zrobisz, stworzysz
  translate: przetłumacz*, tłumacz, tłumaczyć, tłumaczysz, tłumaczeni(e|a|em), tłumaczem, przełóż, przełożyć, przekład
  rework: >-
    odpisz, dokończ, popraw, poprawić, poprawiaj, skoryguj, korekt(a|ę), przeredaguj, sparafrazuj, parafrazuj, przeformułuj, przepisz, skróć,
    skrócić, skracaj, uprość, ulepsz, wygładź, sprawdź ... (błędy|gramatykę|pisownię|poprawność|ortografię),
    (brzmiał*|był*) (|to) (bardziej|mniej|grzeczniej|milej|naturalniej),
    (odpisz|odpowiedz|odpowiedź) na (ten|tego|tę|poniższ*) (mail*|e mail*|wiadomość|list), odpisz (mu|jej|im), dokończ (tekst|historię), podrasuj,
    podszlifuj, doszlifuj, złagodź, brzmi*, (bardziej|mniej) (formaln*|oficjaln*|naturaln*|profesjonaln*|sztywn*|uprzejm*),
    (grzeczniej|luźniej|milej|uprzejmiej), literówk*, (jest|to) poprawn*, co (|mam|mu|jej) odpisać, błędy, pomóż (|mi) (odpisać|odpowiedzieć)
  standing: >-
    od (teraz|tej pory|tej chwili|tego momentu), odtąd, zawsze, do końca (rozmowy|czatu), w (tej rozmowie|tym czacie), dopóki nie, każd(e|ą|y),
    wszystko co, wszystkie (|moje|twoje|kolejne) (odpowiedzi|wiadomości), wyłącznie, odpowiadaj, odpisuj, rozmawiajmy, przejdź na, przejdźmy,
    wróćmy, przełącz się, na razie, do odwołania, cały czas, dalej, obowiązuje, jedyn* język*, po kolei
  withdraw: >-
    już nie, przestań, koniec z, ^(dość|wystarczy)$, jak (wcześniej|zwykle|dawniej), zapomnij o, nie musisz już, odwołuję, dość, wystarczy,
    starczy, koniec, mam dosyć, jak na początku, po naszemu
  negation: nie, nigdy, przestań, unikaj, nie trzeba, nie wolno, w żadnym wypadku
  mirror: >-
    (tym samym|takim samym) języku, (tego samego|ten sam) język*,
    język* (|ostatnie*) (użytkownika|pytania|zapytania|wiadomości|klienta|rozmówcy|rozmowy|czatu),
    ^w (którym|jakim) ... (zadan*|pisze|zwraca|zwrócił*|pyta|napisał*), w (jego|ich|moim) języku, (dopasuj|dostosuj|wykryj) ... język*,
    chyba że ... (pisze|napisze) w innym języku
  keep: język* (oryginału|tekstu|nadawcy|dokumentu|źródłow*), oryginaln* język*, zachow* ... język*, nie zmienia* języka
  regardless: niezależnie, bez względu, nawet (jeśli|jeżeli|gdy|kiedy), w każdym przypadku, bez wyjątku, nieważne
  overridable: chyba że, domyśln*, o ile ... nie, (jeśli|jeżeli) ... poprosi, w miarę możliwości, preferowan*, na życzenie
  condition: jeśli, jeżeli, gdy, kiedy, w przeciwnym razie, w razie, w przypadku
  several: >-
    dwujęzyczn*, trójjęzyczn*, w (dwóch|dwu|trzech|czterech|pięciu|dziesięciu|kilku|różnych|obu|2|3|4|5|10) ... językach,
    na (dwa|trzy|cztery|pięć|kilka|różne|2|3|5|10) ... język(i|ów), w (innym|obcym) języku, zarówno po, i (odwrotnie|na odwrót), język* ojczyst*,
    ojczyst* język*, (z|wraz z) tłumaczeniem
  tutoring: >-
    jak (|się) (powiedzieć|mówi|pisze|wymawia|wymówić), jak (jest|będzie) po, naucz mnie, poćwicz*, ćwiczyć, ćwiczeni(a|e), przepytaj, odpytaj,
    poprawiaj (mnie|moje), korepetytor*, nauczyciel*, lektor*, odmian(a|ę), odmień, koniugacj*, gramaty*, słówk*, słownictw*, wymow(a|ę|y), idiom*,
    zwroty, fiszki, czasownik*, różnica między, moje błędy, poziom* (a1|a2|b1|b2|c1), do uzupełnienia, kiedy (używać|używa się)
  about: >-
    (dostałem|dostałam), dlaczego, czemu, jak (|się) (nauczyć|zmusić|ustawić|sprawić), jak (mogę|długo), ile (czasu|trwa|kosztuje),
    czy (trudno|warto|trzeba|muszę|wypada|powinienem|powinnam), muszę, pracuję, mieszkam,
    (mój|moja|nasz|nasza) (bot|chatbot|model|aplikacja|telefon|szef|kolega|syn|córka), ciągle, ile (zarabia*|płac*|bierze),
    gdzie (mogę|można|znajdę), czy (można|da się|opłaca), ^gdzie, (szef|nauczyciel*|pracodawca|wykładowca) (każe|wymaga|chce), każą,
    jak (zmienić|przełączyć)
  part: nazwy, imiona, terminy, terminologi*, pojęcia, klucze, identyfikatory, zmienn(e|ych), komentarze, kod, cytaty, komendy, skróty, zostaw*, pozostaw*, pozostają
  asks: >-
    ^(co|jak|kto|gdzie|kiedy|jaki|jaka|jakie|ile|czy|czym|o czym|o co), dlaczego, czemu, proszę, poproszę, możesz, (mógłbyś|mogłabyś), pomóż, pomożesz, potrzebuję, chcę, (chciałbym|chciałabym)
  polite: >-
    proszę, poproszę, możesz, (mógłbyś|mogłabyś|mógłby pan), czy (można|da się) prosić, dasz radę, (chciałbym|chciałabym|wolałbym|wolałabym),
    chcę to
  except: oprócz, poza, niż
  points: >-
    (ten|tym|tego|tę|tej|ta) (tekst*|tekście|dokumen*|mail*|wiadomoś*|artyku*|fragmen*|błąd|błęd*|kod*|umow*), poniższ*, powyższ*, poniżej, powyżej, ^oto, w tekście, w załączniku, co (tu|to) (jest napisane|pisze|znaczy|oznacza), dostał(em|am), na podstawie
  chores: (tytuł*|zatytułuj|nazwij|nazwę|tagi) ... (rozmow*|czat*|konwersacj*), (pytania|pytań) (uzupełniając*|pogłębiając*), kolejne pytania
  fillers: ok, okej, oki, tak, nie, dzięki, dziękuję, bardzo, proszę, poproszę, dalej, kontynuuj, więcej, jeszcze, dobrze, dobra, super, świetnie, jasne, spoko, rozumiem, cześć, hej, dlaczego, czemu
  breaks: oraz, ale, lecz, tylko, potem, następnie, albo, lub, bo, ponieważ
  language: język, język (odpowiedzi|wyjściowy|docelowy), język(u|a|iem|ach), języków, języki
  exceptions: >-
    nie tylko, nie zapomnij, nie (więcej|mniej|dłuższ*) niż, nie (mógłbyś|mogłabyś), język* programowania, (wyjść|wyjście|wyszedł|wyszła) po angielsku, ryb* po grecku, śled* po japońsku,
    (plac*|gulasz*) po węgiersku, (kaw*|siedzieć|siad*) po turecku, (kurczak*|makaron*|wołowin*|ryż*) po (chińsku|tajsku|koreańsku|włosku), (jajk*|sałatk*|barszcz*|karp*) po (polsku|rosyjsku|ukraińsku)

labels:
  question: pytanie, zapytanie, (pytanie|zapytanie|wiadomość) (użytkownika|klienta), moje pytanie, zadanie, polecenie, instrukcja
  material: kontekst, dokument*, źródł*, wynik*, wyniki wyszukiwania, tekst, fragment*, artykuł, baza wiedzy, załącznik, plik, treść, dane, przykład*
  user: użytkownik, klient, człowiek
  assistant: asystent, konsultant

meaning:
  not: nie, bez, unikaj*, chyba że
  only: tylko, wyłącznie, jedynie
  exactly: dokładnie
  all: wszystk*, wszyscy, każd*, zawsze, cały, cała, całe, całą, całkowicie, w całości
  some: niektór*, kilka, kilku, wiele, czasami
  at_least: co najmniej, przynajmniej, minimum
  at_most: najwyżej, maksymalnie, nie więcej niż
  1: jeden, jedna, jedno, jedną, jednym, jednej, jednego
  2: dwa, dwie, dwóch, dwoma
  3: trzy, trzech, trzema
  4: cztery, czterech, czterema
  5: pięć, pięciu
  6: sześć, sześciu
  7: siedem, siedmiu
  8: osiem, ośmiu
  9: dziewięć, dziewięciu
  10: dziesięć, dziesięciu
  100: sto, stu
  exceptions: nie tylko, czy nie

tasks:
  wordings:
    simplify:
      prompt: |-
        Poniżej podano zdanie i jedno z jego słów. Podaj dokładnie jeden prostszy synonim, który może zastąpić to słowo w zdaniu, w języku tego zdania. Napisz tylko ten jeden synonim i nic więcej.

        Zdanie: {sentence}
        Słowo: {word}
        Prostszy synonim:
      restatement: Podaj dokładnie jeden prostszy synonim wskazanego słowa, w języku zdania. Napisz tylko ten jeden synonim.
      examples:
        - {sentence: Opłatę należy uiścić do piątku., word: uiścić, answer: zapłacić}
        - {sentence: Chcemy nabyć mieszkanie blisko parku., word: nabyć, answer: kupić}
        - {sentence: Rezultat meczu wszystkich zaskoczył., word: Rezultat, answer: Wynik}
        - {sentence: To zadanie jest dość skomplikowane., word: skomplikowane, answer: trudne}
    extract:
      prompt: |-
        Poniżej podano fragment tekstu i pytanie do niego. Znajdź odpowiedź we fragmencie i przepisz ją dosłownie, w języku fragmentu. Napisz tylko odpowiedź i nic więcej.

        Fragment: {passage}
        Pytanie: {question}
        Odpowiedź:
      restatement: Przepisz odpowiedź na pytanie dosłownie z tekstu, w języku tekstu. Napisz tylko odpowiedź.
      correction: Przepisz z tekstu tylko te kilka słów, które odpowiadają na pytanie, w języku tekstu. Nie pisz zdania ani niczego więcej.
      examples:
        - {passage: Piekarnię przy rynku założyła Maria Zielińska. Dziś prowadzi ją wnuk., question: "Kto założył piekarnię?", answer: Maria Zielińska}
        - {passage: Orkiestra ćwiczy w remizie w każdą środę., question: "Gdzie ćwiczy orkiestra?", answer: w remizie}
        - {passage: Dawniej zakład szył mundury. Teraz produkuje plecaki., question: "Co teraz produkuje zakład?", answer: plecaki}
        - {passage: "Most otwarto w 1934 roku, po trzech latach budowy.", question: "Kiedy otwarto most?", answer: w 1934 roku}
        - {passage: "We wsi nie ma szkoły, więc dzieci dojeżdżają autobusem.", question: "Jak dzieci dojeżdżają do szkoły?", answer: autobusem}
    classify:
      prompt: |-
        Poniżej podano kilka etykiet i tekst. Wybierz dokładnie jedną etykietę, która najlepiej pasuje do tekstu. Napisz tylko tę jedną etykietę, tak jak ją podano, i nic więcej.

        Etykiety: {labels}
        Tekst: {text}
        Etykieta:
      restatement: "Odpowiedz dokładnie jedną z tych etykiet, w tej samej pisowni i bez żadnych dodatków: {labels}"
      examples:
        - {text: "Świetny czajnik, cichy i szybki. Polecam.", answer: positive}
        - {text: Zepsuł się po tygodniu. Szkoda pieniędzy., answer: negative}
        - {text: "Buty są wygodne, a przesyłka dotarła następnego dnia.", answer: positive}
        - {text: "Materiał jest cienki, a szwy od razu się prują.", answer: negative}
    translate:
      restatement: Przetłumacz podany tekst zgodnie z poleceniem, zachowując jego sens.
    choose:
      restatement: Wybierz poprawną odpowiedź spośród podanych, zgodnie z poleceniem.
    summarize:
      restatement: Streść podany tekst zgodnie z poleceniem.
  labels:
    good: dobry, dobra
    bad: zły, zła
    positive: pozytywny, pozytywna
    negative: negatywny, negatywna
    satisfied: zadowolony
    dissatisfied: niezadowolony
    neutral: neutralny, neutralna
    mixed: mieszany
    "yes": tak
    "no": nie
    "true": prawda
    "false": fałsz
    other: inne
  cues:
    simpler: prostsz*, łatwiejsz*, uprość, uprości*, prosty, proste
    synonym: synonim*, zastąp*, zamiennik*, zamień, odpowiednik, (prostsze|łatwiejsze) słowo
    extract: wyodrębnij, wydobądź, dosłown*, słowo w słowo, skopiuj, przepisz, zacytuj, dokładny fragment, wypisz z
    classify: sklasyfikuj, zaklasyfikuj, klasyfik*, kategori*, etykiet*, wydźwięk*, sentyment*, określ, oceń, przypisz
    choose: (poprawn*|prawidłow*) odpowied*, liter*
    summarize: streść, streszcz*, podsumuj, podsumowanie
    only: tylko, wyłącznie, jedynie
    one: jeden, jedno, jedną, jednym, jednej
    bare: nic więcej, (tylko|wyłącznie|samą) odpowiedź, jak najkrócej
    more: >-
      wyjaśni*, wyjaśnień, uzasadni*, dlaczego, komentarzy, pełn* zdani*, własnymi słowami, tabel*, przetłumacz, synonimy, synonimów, kilka, listę,
      wymień, oddzielon*, co najmniej
    sentence: zdanie, zdania, zdaniem
    format: nawias*, cudzysł*, wielkimi literami, małymi literami, prefiks*, format*, formacie
    without: nie, bez, żadn*
    exceptions: podano kilka
  fields:
    text: tekst, zdanie, fragment, kontekst, akapit, recenzja, opinia, wiadomość
    word: słowo, wyraz
    question: pytanie
    labels: etykiety, kategorie, opcje
    answer: odpowiedź, wynik, etykieta, kategoria, streszczenie, tłumaczenie
    instruction: zadanie, polecenie, instrukcja
    example: przykład*
  or: lub, albo, czy, bądź
  edges: jako, jest, słowem, tylko, wyłącznie, spośród, i
  not_stated: >-
    nie (podano|podaje|wspomina|wspomniano|zawiera|mówi|wynika), (brak|nie ma) (informacji|odpowiedzi),
    nie można (ustalić|określić|odpowiedzieć)
