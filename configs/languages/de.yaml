# Deutsch. Model-written; docs/language-packs.md describes every key.
steering:
  inferred:
    reminder: Antworte auf Deutsch, sofern im Gespräch keine andere Sprache verlangt wird.
    firm: Sofern im Gespräch keine andere Sprache verlangt wird, antworte vollständig auf Deutsch, ohne Wörter aus anderen Sprachen; Code, Namen und das verlangte Format bleiben unverändert.
  requested:
    reminder: Antworte auf Deutsch.
    firm: Antworte vollständig auf Deutsch, ohne Wörter aus anderen Sprachen; Code, Namen und das verlangte Format bleiben unverändert.

reasoning: Gut, ich denke das auf Deutsch durch. Zuerst

refusals: >-
  tut mir leid, entschuldig, leider, ich kann nicht, kann ich nicht, ich kann dir nicht, ich kann ihnen nicht, ich kann dabei nicht

words: >-
  der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, und, oder, aber, denn, sondern, dass, weil, wenn, ob, als, wie,
  ich, du, er, sie, es, wir, ihr, mich, mir, dich, dir, sich, uns, euch, ihm, ihn, ihnen, mein, meine, meinen, dein, deine, sein, seine, ihre,
  ist, sind, bin, bist, war, waren, wird, werden, wurde, wurden, hat, haben, habe, hatte, kann, kannst, können, muss, müssen, soll, sollte,
  nicht, kein, keine, auch, noch, nur, schon, sehr, mehr, dann, doch, jedoch, hier, dort, jetzt, immer, etwas, nichts, man,
  in, im, an, am, auf, aus, bei, beim, mit, nach, von, vom, vor, zu, zum, zur, für, über, unter, durch, gegen, ohne, um, zwischen,
  was, wer, wo, wann, warum, welche, welcher, welches, dieser, diese, dieses, diesen, alle, damit, dafür, dabei, deshalb, obwohl, während

lookalikes:
  other: isch, chan, chasch, chönd, hesch, häsch, nöd, nid, öppis, öpper, gsi, chli, bisch, gaht, hüt, nüt, ned, woass, wos, oida

adjectives: before

names:
  ar: arabisch*
  cs: tschechisch*
  de: deutsch(|e|en|er|em|es), hochdeutsch, deutschsprachig*
  en: englisch*
  es: spanisch*
  fi: finnisch*
  fr: französisch*, franzoesisch*
  hi: hindi
  id: indonesisch*
  is: isländisch*
  it: italienisch*
  ja: japanisch*
  ko: koreanisch*
  nl: niederländisch*, holländisch*
  pl: polnisch*
  pt: portugiesisch*
  ru: russisch*
  sv: schwedisch*
  th: thai, thailändisch*
  tr: türkisch*, tuerkisch*
  uk: ukrainisch*
  vi: vietnamesisch*
  zh: chinesisch*, mandarin
  zh-Hans: vereinfacht* chinesisch*, kurzzeichen
  zh-Hant: traditionell* chinesisch(|e), langzeichen
  bg: bulgarisch*
  ca: katalanisch*
  da: dänisch*
  el: griechisch*
  fa: persisch*, farsi
  he: hebräisch*
  hr: kroatisch*
  hu: ungarisch*
  la: latein, lateinisch*
  nb: norwegisch*
  ro: rumänisch*
  sk: slowakisch*
  yue: kantonesisch*
  other: schweizerdeutsch*, plattdeutsch*, bairisch, bayerisch, schwäbisch, altgriechisch*, kurdisch*, luxemburgisch*, jiddisch*, klingonisch*

frames:
  request: >-
    ^(halte|halten sie) ... (antwort|antworten) (auf|in) {}, (lieber|bitte) wieder (|auf) {},
    (sprich|sprechen sie|rede|reden sie|verwende|verwenden sie|benutze|benutz|nutze|nimm) ... {*(sch|i)}, {*(sch|i)} bitte, bitte {}$,
    bitte (auf|in) {}$, ^(auf|nur|nur auf|lieber|lieber auf|jetzt auf|wieder|wieder auf|und auf) {}$,
    (wechsle|wechsel|wechseln) ... (zu|auf|ins|zum) {}, zurück (zu|auf|ins|zum) {}, (sprache|antwortsprache|ausgabesprache|zielsprache): {},
    (antwortsprache|ausgabesprache|zielsprache|standardsprache) ist {}, (bleib|bleibe|bleiben) ... (bei|beim) {}, (spreche|verstehe|kann) nur {},
    (auf|in) {} (weiter*|antworten), {} (verwenden|benutzen)$, (soll|sollte|muss|sollen|müssen) ... (auf|in) {} sein,
    ich (sagte|meinte|wollte) (|doch) {}
  in: >-
    auf {*(sch|i|in)}, in {*(sch|i|in)}, in {} sprache, in der {} sprache,
    (in|auf) (einfachem|gutem|korrektem|formellem|klarem|britischem|amerikanischem|brasilianischem) {},
    (eine|einen|die|ein) {} (version|fassung|übersetzung|zusammenfassung|antwort|mail|e-mail|gedicht|brief|titel)
  into: >-
    ins {}, nach {}, zu {*sch}, in die {} sprache, in(s|) (britische|amerikanische|brasilianische|einfache) {}
  source: >-
    aus dem {}, vom {}, von {}, (diese|diesen|dieser|dieses|folgende*|mein*) {}, (ist|sind|war|waren) (auf|in) {},
    (kam|kamen|kommt|kommen) (|nur|immer) (auf|in) {}
  refused: >-
    (nicht|nie|niemals|nicht mehr) (auf|in|ins) {}, (kein|nicht|ohne|statt|anstatt|außer) {}, (statt|anstatt) auf {}, (schluss|genug) mit ... {},
    {} (bitte|) nicht, (verstehe|spreche|kann) (kein|kaum|nicht gut|schlecht) {}, mein {} ist ... (schlecht|gut|eingerostet), nichts (auf|in) {}
  topic: >-
    {} (lernen|gelernt|zu lernen|studieren|unterrichten), (lerne|lernt|studiere|unterrichte) ... {}, im {}, (fließend|gut) {},
    auf {} (geschrieben*|erschienen*|veröffentlicht*|verfügbar|unterrichtet|geführt|stattfind*|denken|träumen),
    (antwortet|schreibt|spricht|antwortete|schrieb) ... auf {},
    (bücher|filme|serien|podcasts|romane|vorstellungsgespräch*|studium|meetings) auf {}, (über|zwischen|als) {},
    (note*|fünf|sechs|vier|nachhilfe|prüfung|klausur|abitur|schlecht|schwach) in {}, (rolle|bedeutung|geschichte|herkunft) (der|des) {},
    (auf|in) {} (eingereicht|gestellt|vorliegen|zu sprechen|zu reden)

cues:
  reply: >-
    sprichst, antwortest, (kannst|könntest) du (mir|das), (können|könnten) sie (mir|das), antworte*, antwort, antworten, beantworte*, erklär*,
    erläuter*, beschreib*, sag, sage, sagen sie, sprich, sprechen sie, rede, reden, erzähl*, gib, geben sie, nenne, nenn, nennen sie, liste, fasse,
    fass, zusammenfass*, wiederhol*, zeig*, vergleich*, analysier*, empfiehl, kommunizier*, ausgabe, dasselbe, das gleiche, das ganze, noch mal,
    nochmal, noch einmal, unterhalt*, hilf mir, worum geht*, kernaussage*, das wichtigste, stichpunkt*, schilder*, zusammenfassung, erklärung,
    kommunikation, auskunft, auskünfte, formulierung, verstehe ... nicht, kapier*, was wollen, schau* ... an, (prüf*|guck*|schau*) ... ob, berate,
    berätst
  write: >-
    schreib, schreibe, schreiben, verfass*, formulier*, entwirf, entwerfen, erstell*, generier*, dichte, mach, mache, aufsetzen,
    (brauche|bräuchte|benötige|hätte gern*) ... (brief|mail|nachricht|text|anzeige|beschreibung|anleitung|rede|zusammenfassung|gedicht), pack,
    hau ... raus, raushauen, bastel*, tipp, setz ... auf, schick mir, bring (das|es), verfassen, schreibst
  translate: übersetz*, uebersetz*, übertrag*, dolmetsch*
  rework: >-
    antworte (diese*|dem kunden|ihm|ihr), setze ... fort, schreib* ... weiter, korrigier*, korrektur*, verbesser*, überarbeit*, umformulier*,
    umschreib*, formulier* ... um, schreib* ... um, kürze, kürzen, vereinfach*, lektorier*,
    (freundlicher|höflicher|förmlicher|formeller|kürzer|professioneller|natürlicher), prüf* ... (grammatik|rechtschreibung|fehler),
    (antwort|antworte|antworten) (auf diese*|darauf), beantworte diese (mail|e-mail|nachricht), commit message, commit nachricht,
    (lockerer|netter|knackiger|flüssiger|verständlicher|selbstbewusster|sachlicher|weicher), weniger (steif|förmlich|hart|schroff), klingt,
    klingen, glätte*, straff*, polier*, tippfehler, (so|das) (richtig|korrekt), (was|wie) (soll|kann) ich ... antworten, absage, zusage,
    grammatikfehler, hilf mir ... antworten, antworte meine*
  standing: >-
    ab (jetzt|sofort|hier), von (nun|jetzt) an, künftig, zukünftig, in zukunft, immer, stets, grundsätzlich, für den rest, jede*, alles,
    alle (antworten|weiteren|folgenden|nachrichten), bis ich, nur noch, ausschließlich, in diesem (chat|gespräch), weiterhin, wieder, wechsle,
    wechseln, für den anfang, erstmal, bis auf weiteres, durchgehend, konsequent, sämtliche*, die ganze zeit, heute nur
  withdraw: >-
    nicht mehr, hör auf, hören sie auf, aufhören, schluss mit, genug, wieder normal, wie (vorher|zuvor), vergiss (das|es), reicht, vorbei,
    keine lust mehr, kannst du lassen, lass (das|es), wie am anfang
  negation: nicht, nie, niemals, kein, keine, keinesfalls, hör auf, vermeide, vermeiden, unnötig
  mirror: >-
    (derselben|gleichen|selben|dieselbe|gleiche) sprache,
    sprache (des|der) (nutzer*|benutzer*|kunde*|kundin|frage|anfrage|nachricht|eingabe|gast*|gespräch*|unterhaltung|letzten), in der sprache,
    (seiner|ihrer|deren|meiner|jeweiligen) sprache, sprache ... (anpassen|an)$, nutzersprache, außer ... anderen sprache (schreibt|spricht)
  keep: >-
    originalsprache, ausgangssprache, ursprünglichen sprache, sprache ... (beibehalten|bei), behalte ... sprache, sprache (des|der) (textes|originals|absender*|mail|e-mail|dokuments)
  regardless: egal, unabhängig, auch wenn, selbst wenn, ganz gleich, ungeachtet, in jedem fall
  overridable: es sei denn, außer wenn, außer, sofern nicht, sofern ... (keine|nicht|nichts), standardmäßig, standardsprache, normalerweise, bevorzugt, auf wunsch, wenn möglich
  condition: wenn, falls, sofern, sobald, ansonsten, andernfalls, im zweifel*
  several: >-
    zweisprachig*, dreisprachig*, mehrsprachig,
    in ... (zwei|drei|vier|fünf|zehn|mehreren|mehrere|verschiedenen|verschiedene|beiden|allen) sprachen, sowohl auf, und umgekehrt,
    in (einer anderen|eine andere) sprache, (meiner|ihrer|seiner) muttersprache, landessprache, (mit|samt|inklusive) ... übersetzung
  tutoring: >-
    mit beispielen, subjonctif, subjuntivo, wie (sagt|schreibt|spricht) man, wie sage ich, (was|wie) heißt, bring* mir, beibringen, üben, übe,
    übung*, frag mich ... ab, korrigier* (mich|meine), lehrer*, tandem*, konjug*, deklin*, grammatik, vokabel*, wortschatz, aussprache,
    redewendung*, beispielsätze*, das (wort|verb), unterschied zwischen, zeitform*, abfragen, meine fehler, niveau (a1|a2|b1|b2|c1), verben,
    lückentext*, wann (benutzt|verwendet|nimmt|sagt) man
  about: >-
    warum, wieso, weshalb, wie (kann|soll|lerne|schaffe) ich, wie (lange|schwer|schwierig|viele),
    ist es (schwer|schwierig|möglich|unhöflich|üblich|besser), lohnt, (soll|sollte|muss) ich, ich (muss|bin|war|arbeite|wohne|habe),
    mein* (chatbot|bot|app|modell|handy|chef*|kolleg*|sohn|tochter|kind*), ständig, wie (viel|teuer|oft), was (kostet|verdient),
    wo (kann|finde|gibt), gibt es, braucht man, kann man, ^(was|wer|welche*) (ist|sind|war|waren), darf (ich|man|mein*), geschickt, bekommen,
    erhalten, ^(wo|woher|wohin), empfiehl, empfehlen, (unser|mein)* (chef*|lehrer*|arbeitgeber*|prof*), verlangt, zwingt,
    wie (stelle|ändere|schalte) ich, (funktion|skript|regex|programm|prompt); (die|das|der)
  part: >-
    namen, eigennamen, produktnamen, fachbegriffe, begriffe, schlüssel, bezeichner, variablen*, kommentare, code, zitate, befehle, fehlermeldungen, bleiben, belasse*
  asks: >-
    ^(was|wie|wer|wo|wann|welche*|wieviel*|worum|wofür), warum, wieso, bitte, (kannst|könntest|würdest) du, (können|könnten) sie, (kann|muss|soll|darf) ich, hilf*, ich (brauche|möchte|will)
  polite: >-
    bitte, (kannst|könntest|würdest|magst) du, kannste, (können|könnten|würden) sie, (ich hätte|hätte ich|hätt) gern*, ich (bräuchte|möchte),
    (lass|lasst) uns, ich brauche, hätte ... gern*, geht (das|es) auch
  except: außer, als
  points: >-
    diese* (text|dokument|mail|e-mail|nachricht|brief|artikel|absatz|fehler*|code|vertrag), folgende*, obige*, oben, unten, das hier, hier ist, anbei, im text, laut, was (steht|bedeutet)
  chores: (titel|überschrift) ... (gespräch*|chat*|unterhaltung|konversation), (chattitel|gesprächstitel), folgefragen, anschlussfragen
  fillers: ja, nein, nee, danke, vielen dank, danke schön, dankeschön, bitte, weiter, mehr, gut, super, prima, genau, klar, alles klar, gerne, hallo, tschüss, und, warum, echt, ach so, passt
  breaks: und, aber, sondern, dann, oder, denn, weil
  language: >-
    sprache, antwortsprache, ausgabesprache, zielsprache, (unternehmens|arbeits|amts|verkehrs|standard|kommunikations)sprache, sprachen
  exceptions: deutsche (bahn|bank|post|telekom), nicht nur, vergiss nicht, programmiersprache*

labels:
  question: frage, anfrage, nutzerfrage, benutzerfrage, nutzeranfrage, aufgabe, anweisung, meine frage
  material: kontext, dokument*, quelle*, suchergebnis*, ergebnis*, text, auszug, artikel, wissensbasis, wissensdatenbank, hintergrund, anhang, datei, inhalt, beispiel*
  user: nutzer*, benutzer*, kunde, kundin, mensch
  assistant: assistent*, ki

meaning:
  not: nicht, nichts, nie, niemals, kein*, ohne, weder, vermeide*, verzichte*
  only: nur, ausschließlich, lediglich, allein
  exactly: genau, exakt
  all: alle, alles, allen, aller, jede*, immer, stets, sämtliche*, ganz*, vollständig*, gesamt*, komplett*
  some: einige*, manche*, mehrere*, viele*, manchmal
  at_least: mindestens, wenigstens, nicht weniger als
  at_most: höchstens, maximal, bis zu, nicht mehr als
  1: ein(|e|en|em|er|es|s), ein(|e|en|em|er|es) einzige*, einmal
  2: zwei, zweimal
  3: drei
  4: vier
  5: fünf
  6: sechs
  7: sieben
  8: acht
  9: neun
  10: zehn
  100: hundert
  exceptions: nicht nur, oder nicht

tasks:
  wordings:
    simplify:
      prompt: |-
        Es folgen ein Satz und ein Wort daraus. Nenne genau ein einfacheres Synonym, das dieses Wort im Satz ersetzen kann, und zwar in der Sprache des Satzes. Schreibe nur dieses eine Synonym und sonst nichts.

        Satz: {sentence}
        Wort: {word}
        Einfacheres Synonym:
      restatement: Nenne genau ein einfacheres Synonym für das angegebene Wort, in der Sprache des Satzes. Schreibe nur dieses eine Synonym.
      examples:
        - {sentence: Für den Antrag benötigen Sie ein Foto., word: benötigen, answer: brauchen}
        - {sentence: Die Reparatur war ziemlich kostspielig., word: kostspielig, answer: teuer}
        - {sentence: Das Resultat der Wahl steht am Abend fest., word: Resultat, answer: Ergebnis}
        - {sentence: Bitte melden Sie den Schaden unverzüglich., word: unverzüglich, answer: sofort}
    extract:
      prompt: |-
        Es folgen ein Textabschnitt und eine Frage dazu. Suche die Antwort im Abschnitt und übernimm sie wörtlich, in der Sprache des Abschnitts. Schreibe nur die Antwort und sonst nichts.

        Textabschnitt: {passage}
        Frage: {question}
        Antwort:
      restatement: Übernimm die Antwort auf die Frage wörtlich aus dem Text, in der Sprache des Textes. Schreibe nur die Antwort.
      correction: Übernimm aus dem Text wörtlich nur die wenigen Wörter, die die Frage beantworten, in der Sprache des Textes. Schreibe keinen Satz und sonst nichts.
      examples:
        - {passage: Die Mühle am Bach wurde von Anna Brenner gekauft. Heute ist dort ein Café., question: "Wer kaufte die Mühle?", answer: Anna Brenner}
        - {passage: "Der Wochenmarkt findet auf dem Kirchplatz statt, solange das Rathaus umgebaut wird.", question: "Wo findet der Wochenmarkt statt?", answer: auf dem Kirchplatz}
        - {passage: Früher baute die Werkstatt Kutschen. Heute stellt sie Fahrräder her., question: "Was stellt die Werkstatt heute her?", answer: Fahrräder}
        - {passage: Der Turnverein wurde 1908 gegründet und hat rund 400 Mitglieder., question: "Wann wurde der Turnverein gegründet?", answer: "1908"}
        - {passage: Zur Hütte führt keine Straße. Die Vorräte kommen mit der Seilbahn., question: "Wie kommen die Vorräte zur Hütte?", answer: mit der Seilbahn}
    classify:
      prompt: |-
        Es folgen einige Kategorien und ein Text. Wähle genau eine Kategorie, die am besten zum Text passt. Schreibe nur diese eine Kategorie, genau wie angegeben, und sonst nichts.

        Kategorien: {labels}
        Text: {text}
        Kategorie:
      restatement: "Antworte mit genau einer dieser Kategorien, in dieser Schreibweise und ohne Zusatz: {labels}"
      examples:
        - {text: Der Staubsauger ist leise und saugt gründlich. Klare Empfehlung., answer: positive}
        - {text: Nach zwei Wäschen war die Naht offen. Nie wieder., answer: negative}
        - {text: "Schnell geliefert, stabil und leicht aufzubauen.", answer: positive}
        - {text: "Das Gerät schaltet sich ständig ab, und der Kundendienst meldet sich nicht.", answer: negative}
    translate:
      restatement: Übersetze den gegebenen Text wie verlangt und bewahre seinen Sinn.
    choose:
      restatement: Wähle wie verlangt aus den gegebenen Möglichkeiten die richtige Antwort.
    summarize:
      restatement: Fasse den gegebenen Text wie verlangt zusammen.
  labels:
    good: gut
    bad: schlecht
    positive: positiv
    negative: negativ
    satisfied: zufrieden
    dissatisfied: unzufrieden
    neutral: neutral
    mixed: gemischt
    "yes": ja
    "no": nein
    "true": wahr
    "false": falsch
    other: sonstiges, andere
  cues:
    simpler: >-
      einfach*, vereinfach*, leichter*, leichte*, verständlicher*, geläufiger*, gebräuchlicher*, gängiger*, simpler*, alltäglich*, alltagswort,
      (schwierige*|schwere*|komplexe*) (wort|wörter) ... ersetz*, ersetz* ... (schwierige*|schwere*|komplexe*) (wort|wörter), bekannter*, schlichter*,
      weniger (schwierig*|gehoben*|kompliziert*), kindgerecht*, umgangssprachlich*
    synonym: >-
      synonym*, ersetz*, ersatz*, alternative, gleichbedeutend*, (gleiche*|derselben|dieselbe) bedeutung,
      (einfacher*|leichter*|einfaches|geläufiger*|verständlicher*|gebräuchlicher*) (wort|begriff|ausdruck), statt, anstelle, anstatt,
      verständliche* (wort|begriff|ausdruck), austausch*, tausche*, sinnverwandt*, bedeutungsgleich*
    extract: >-
      extrahier*, extrakt*, wörtlich*, wortwörtlich*, wortgetreu*, wort für wort, wortlaut, kopier*, zitier*, entnimm, entnehmen, entnommen*,
      textstelle, textspanne, (genau|exakt) so wie, (exakte*|genaue*|kürzeste*) (stelle|ausschnitt|textausschnitt|wortfolge|phrase), unverändert,
      (wörter*|worte*|stelle|ausschnitt|formulierung) (aus dem|des|im) (text*|abschnitt*|kontext*), textausschnitt, herausschreiben, übernimm,
      übernehmen sie, im text (steht|vorkommt), ohne ... umzuformulieren, nicht umformulier*, formuliere* ... nicht um, eins zu eins,
      originalwortlaut, (kurze*|direkte*) zitat, buchstabengetreu*, originalgetreu*, abschreiben, schreibe* ... heraus$, wie (sie|er|es) im text,
      (passende*|relevante*) (stelle|ausschnitt|passage)
    classify: >-
      welche (abteilung|art),
      klassifizier*, kategorisier*, kategorie*, label*, stimmung, sentiment*, tonalität, ordne*, einordn*, zuordn*, stufe*, entscheide*, bestimme*,
      beurteile*, bewerte, klassen, emotion, (welchem|welches) thema, (wähle*|nenne*|erkenne*) ... (thema|ton|genre|absicht|priorität|klasse),
      (wähle|wählen sie) (genau|nur) ein*, (markiere*|kennzeichne*) ... als, einteil*, handelt es sich, anliegen
    choose: lösungsbuchstabe*, antwortbuchstabe*, (richtige*|korrekte*|beste*) (antwort*|option|lösung), buchstabe*, welche* der folgenden, wähle* die (option|antwort)
    summarize: zusammengefasst, zusammenfass*, zusammenzufassen, fasse, fass, fassen sie, fasst, kurzfassung, kernaussagen
    only: nur, ausschließlich, lediglich, allein, entweder, antworte* (exakt|genau) mit
    one: >-
      genau ein*, einzig*, einem wort, ein wort, ein (einfacher*|leichter*|synonym), eine* (der|dieser|von), einem einzigen, eine kategorie,
      ein label
    bare: >-
      nichts (außer|als),
      sonst nichts, nichts (weiter|anderes|sonst), ohne (kommentar|kommentare|zusatz|zusätze|weitere*),
      nur (das|mit dem|dieses|die|mit der) (wort|synonym|label|kategorie|ersatzwort|textstelle), kein* weitere*,
      ohne (einleitung|satzzeichen|zusatztext), kein* zusätzlich*, nur (die|der|mit der) antwort, so kurz wie möglich, möglichst kurz,
      wenigen wörtern, so knapp wie möglich, kurzantwort, (maximal|höchstens) (3|5|drei|fünf) (wörter*|worte*), außer der antwort
    more: >-
      erklär*, erläuter*, begründ*, warum, weshalb, kommentiere*, schritt für schritt, konfidenz, wahrscheinlichkeit,
      (ganze*|vollständige*) (satz|sätze*), umschreib*, umformulier*, ausführlich*, eigenen worten, tabelle, stichpunkt*, übersetze, belege,
      quellenangabe*, gegenteil, antonym, beispielsatz$, definition, synonyme, alternativen, vorschläge, mehrere, eine liste, ^liste, kommagetrennt,
      alle (zutreffenden|passenden), bis zu, mindestens, (zwei|drei|vier|fünf|2|3|5) (einfacher*|leichter*), extrahiere alle
    sentence: satz, satzes, sätze, sätzen
    format: klammer*, anführungszeichen, großbuchstaben, kleinbuchstaben, großgeschrieben, kleingeschrieben, präfix, format*
    without: kein*, nicht, ohne, nie, niemals, verzichte*, vermeide*, weder
    exceptions: >-
      (erkläre|erklären sie|kommentiere) nichts, (begründe|erkläre|begründen sie|erklären sie) ... nicht$, nicht nur, oder nicht, nicht mehr als,
      einfach nur, einfach mit
  fields:
    text: >-
      schlagzeile, überschrift, meldung, ticket, e-mail, mail, tweet, feedback, äußerung,
      text*, satz, abschnitt, kontext, absatz, dokument, artikel, rezension, bewertung, kundenbewertung, produktbewertung, kundenrezension,
      kommentar, nachricht, eingabe, inhalt, anfrage, beispielsatz, passage, meinung, beitrag, quelle
    word: vokabel, wort, zielwort, begriff, ausdruck, fremdwort
    question: frage
    labels: themen, abteilungen, kategorien, klassen, optionen, antwortmöglichkeiten, erlaubte, mögliche
    answer: antwort, ausgabe, ergebnis, kategorie, klasse, stimmung, ersatz*, zusammenfassung, übersetzung, einstufung
    instruction: aufgabe, anweisung*, regel*, hinweis
    example: beispiel, beispiele
  or: oder, bzw.
  edges: als, in, mit, entweder, nur, ist, sind, ein, zu, und, wort, aus, exakt, genau
  not_stated: >-
    nicht (genannt|erwähnt|angegeben|enthalten|beantwortet|hervor), keine (angabe*|information*|antwort|auskunft),
    (steht|sagt|nennt|erwähnt) ... (nicht|nichts), nicht im text, lässt sich ... nicht, ^unbekannt$
