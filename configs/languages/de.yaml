# Deutsch. Model-written; docs/language-packs.md describes every key.
steering:
  inferred:
    reminder: Antworte auf Deutsch, sofern im Gespräch keine andere Sprache verlangt wird.
    firm: Sofern im Gespräch keine andere Sprache verlangt wird, antworte vollständig auf Deutsch, ohne Wörter aus anderen Sprachen; Code, Namen und das verlangte Format bleiben unverändert.
  requested:
    reminder: Antworte auf Deutsch.
    firm: Antworte vollständig auf Deutsch, ohne Wörter aus anderen Sprachen; Code, Namen und das verlangte Format bleiben unverändert.

words: >-
  der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, und, oder, aber, denn, sondern, dass, weil, wenn, ob, als, wie,
  ich, du, er, sie, es, wir, ihr, mich, mir, dich, dir, sich, uns, euch, ihm, ihn, ihnen, mein, meine, meinen, dein, deine, sein, seine, ihre,
  ist, sind, bin, bist, war, waren, wird, werden, wurde, wurden, hat, haben, habe, hatte, kann, kannst, können, muss, müssen, soll, sollte,
  nicht, kein, keine, auch, noch, nur, schon, sehr, mehr, dann, doch, jedoch, hier, dort, jetzt, immer, etwas, nichts, man,
  in, im, an, am, auf, aus, bei, beim, mit, nach, von, vom, vor, zu, zum, zur, für, über, unter, durch, gegen, ohne, um, zwischen,
  was, wer, wo, wann, warum, welche, welcher, welches, dieser, diese, dieses, diesen, alle, damit, dafür, dabei, deshalb, obwohl, während

names:
  ar: arabisch*
  cs: tschechisch*
  de: deutsch(|e|en|er|em|es), hochdeutsch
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
  other: schweizerdeutsch*, plattdeutsch*, bairisch, bayerisch, schwäbisch, kantonesisch*, altgriechisch*, kurdisch*, luxemburgisch*, jiddisch*, klingonisch*

frames:
  request: >-
    (sprich|sprechen sie|rede|reden sie|verwende|verwenden sie|benutze|benutz|nutze|nimm) ... {*(sch|i)}, {*(sch|i)} bitte, bitte {}$, bitte (auf|in) {}$,
    ^(auf|nur|nur auf|lieber|lieber auf|jetzt auf|wieder|wieder auf|und auf) {}$, (wechsle|wechsel|wechseln) ... (zu|auf|ins|zum) {}, zurück (zu|auf|ins|zum) {},
    (sprache|antwortsprache|ausgabesprache|zielsprache): {}, (antwortsprache|ausgabesprache|zielsprache|standardsprache) ist {},
    (bleib|bleibe|bleiben) ... (bei|beim) {}, (spreche|verstehe|kann) nur {}, (auf|in) {} (weiter*|antworten), {} (verwenden|benutzen)$
  in: >-
    auf {*(sch|i|in)}, in {*(sch|i|in)}, in {} sprache, in der {} sprache,
    (in|auf) (einfachem|gutem|korrektem|formellem|klarem|britischem|amerikanischem|brasilianischem) {},
    (eine|einen|die|ein) {} (version|fassung|übersetzung|zusammenfassung|antwort|mail|e-mail|gedicht|brief|titel)
  into: >-
    ins {}, nach {}, zu {*sch}, in die {} sprache, in(s|) (britische|amerikanische|brasilianische|einfache) {}
  source: >-
    aus dem {}, vom {}, von {}, (diese|diesen|dieser|dieses|folgende*|mein*) {}, (ist|sind|war|waren) (auf|in) {}
  refused: >-
    (nicht|nie|niemals|nicht mehr) (auf|in|ins) {}, (kein|nicht|ohne|statt|anstatt|außer) {}, (statt|anstatt) auf {}, (schluss|genug) mit ... {},
    {} (bitte|) nicht, (verstehe|spreche|kann) (kein|kaum|nicht gut|schlecht) {}, mein {} ist ... (schlecht|gut|eingerostet)
  topic: >-
    {} (lernen|gelernt|zu lernen|studieren|unterrichten), (lerne|lernt|studiere|unterrichte) ... {}, im {}, (fließend|gut) {},
    auf {} (geschrieben*|erschienen*|veröffentlicht*|verfügbar|unterrichtet|geführt|stattfind*|denken|träumen),
    (antwortet|schreibt|spricht|antwortete|schrieb) ... auf {}, (bücher|filme|serien|podcasts|romane|vorstellungsgespräch*|studium|meetings) auf {}

cues:
  reply: >-
    antworte*, antwort, antworten, beantworte*, erklär*, erläuter*, beschreib*, sag, sage, sagen sie, sprich, sprechen sie, rede, reden, erzähl*,
    gib, geben sie, nenne, nenn, nennen sie, liste, fasse, fass, zusammenfass*, wiederhol*, zeig*, vergleich*, analysier*, empfiehl, kommunizier*,
    ausgabe, dasselbe, das gleiche, das ganze, noch mal, nochmal, noch einmal, unterhalt*, hilf mir
  write: schreib, schreibe, schreiben, verfass*, formulier*, entwirf, entwerfen, erstell*, generier*, dichte, mach, mache, aufsetzen
  translate: übersetz*, uebersetz*, übertrag*, dolmetsch*
  rework: >-
    korrigier*, korrektur*, verbesser*, überarbeit*, umformulier*, umschreib*, formulier* ... um, schreib* ... um, kürze, kürzen, vereinfach*, lektorier*,
    (freundlicher|höflicher|förmlicher|formeller|kürzer|professioneller|natürlicher), prüf* ... (grammatik|rechtschreibung|fehler),
    (antwort|antworte|antworten) (auf diese*|darauf), beantworte diese (mail|e-mail|nachricht), commit message, commit nachricht
  result_only: >-
    nur (den|die|das) ... (text|ergebnis|übersetzung|fassung|version|satz|mail|antwort), (ohne|keine) (kommentar*|erklärung*|erläuterung*|einleitung), sonst nichts, gib nur
  standing: >-
    ab (jetzt|sofort|hier), von (nun|jetzt) an, künftig, zukünftig, in zukunft, immer, stets, grundsätzlich, für den rest, jede*, alles, alle (antworten|weiteren|folgenden|nachrichten),
    bis ich, nur noch, ausschließlich, in diesem (chat|gespräch), weiterhin, wieder, wechsle, wechseln
  once: diesmal, dieses mal, ausnahmsweise, nur (diese|dieses|einmal), für diese (frage|antwort)
  withdraw: nicht mehr, hör auf, hören sie auf, aufhören, schluss mit, genug, wieder normal, wie (vorher|zuvor), vergiss (das|es)
  negation: nicht, nie, niemals, kein, keine, keinesfalls, hör auf, vermeide, vermeiden, unnötig
  mirror: >-
    (derselben|gleichen|selben|dieselbe|gleiche) sprache, sprache (des|der) (nutzer*|benutzer*|kunde*|kundin|frage|anfrage|nachricht|eingabe|gast*|gespräch*|unterhaltung|letzten),
    in der sprache, (seiner|ihrer|deren|meiner|jeweiligen) sprache, sprache ... (anpassen|an)$, nutzersprache
  keep: >-
    originalsprache, ausgangssprache, ursprünglichen sprache, sprache ... (beibehalten|bei), behalte ... sprache, sprache (des|der) (textes|originals|absender*|mail|e-mail|dokuments)
  regardless: egal, unabhängig, auch wenn, selbst wenn, ganz gleich, ungeachtet, in jedem fall
  overridable: es sei denn, außer wenn, außer, sofern nicht, sofern ... (keine|nicht|nichts), standardmäßig, standardsprache, normalerweise, bevorzugt, auf wunsch, wenn möglich
  condition: wenn, falls, sofern, sobald, ansonsten, andernfalls, im zweifel*
  several: >-
    zweisprachig*, dreisprachig*, mehrsprachig, in ... (zwei|drei|vier|fünf|zehn|mehreren|mehrere|verschiedenen|verschiedene|beiden|allen) sprachen,
    sowohl auf, und umgekehrt, in (einer anderen|eine andere) sprache
  tutoring: >-
    wie (sagt|schreibt|spricht) man, wie sage ich, (was|wie) heißt, bring* mir, beibringen, üben, übe, übung*, frag mich ... ab, korrigier* (mich|meine), lehrer*, tandem*,
    konjug*, deklin*, grammatik, vokabel*, wortschatz, aussprache, redewendung*, beispielsätze, das (wort|verb), unterschied zwischen, zeitform*
  about: >-
    warum, wieso, weshalb, wie (kann|soll|lerne|schaffe) ich, wie (lange|schwer|schwierig|viele), ist es (schwer|schwierig|möglich|unhöflich|üblich|besser), lohnt, (soll|sollte|muss) ich,
    ich (muss|bin|war|arbeite|wohne|habe), mein* (chatbot|bot|app|modell|handy|chef*|kolleg*|sohn|tochter|kind*), ständig
  part: >-
    namen, eigennamen, produktnamen, fachbegriffe, begriffe, schlüssel, bezeichner, variablen*, kommentare, code, zitate, befehle, fehlermeldungen, bleiben, belasse*
  asks: >-
    ^(was|wie|wer|wo|wann|welche*|wieviel*|worum|wofür), warum, wieso, bitte, (kannst|könntest|würdest) du, (können|könnten) sie, (kann|muss|soll|darf) ich, hilf*, ich (brauche|möchte|will)
  points: >-
    diese* (text|dokument|mail|e-mail|nachricht|brief|artikel|absatz|fehler*|code|vertrag), folgende*, obige*, oben, unten, das hier, hier ist, anbei, im text, laut, was (steht|bedeutet)
  announces: ich (schicke|sende|kopiere|füge|poste) ... (gleich|dir|ein|jetzt), gleich ... (schicken|einfügen), nächsten nachricht
  fillers: ja, nein, nee, danke, vielen dank, danke schön, dankeschön, bitte, weiter, mehr, gut, super, prima, genau, klar, alles klar, gerne, hallo, tschüss, und, warum, echt, ach so, passt
  breaks: und, aber, sondern, dann, oder, denn, weil
  language: sprache, antwortsprache, ausgabesprache, zielsprache
  exceptions: deutsche (bahn|bank|post|telekom), nicht nur, vergiss nicht, programmiersprache*

labels:
  question: frage, anfrage, nutzerfrage, benutzerfrage, nutzeranfrage, aufgabe, anweisung, meine frage
  material: kontext, dokument*, quelle*, suchergebnis*, ergebnis*, text, auszug, artikel, wissensbasis, wissensdatenbank, hintergrund, anhang, datei, inhalt, beispiel*
  user: nutzer*, benutzer*, kunde, kundin, mensch
  assistant: assistent*, ki
