# Nederlands. Model-written; docs/language-packs.md describes every key.
steering:
  inferred:
    reminder: Antwoord in het Nederlands, tenzij in het gesprek om een andere taal wordt gevraagd.
    firm: Tenzij in het gesprek om een andere taal wordt gevraagd, antwoord je volledig in het Nederlands, zonder woorden uit andere talen; laat code, namen en de gevraagde opmaak ongewijzigd.
  requested:
    reminder: Antwoord in het Nederlands.
    firm: Antwoord volledig in het Nederlands, zonder woorden uit andere talen; laat code, namen en de gevraagde opmaak ongewijzigd.

reasoning: Goed, ik denk hier in het Nederlands over na. Eerst

refusals: >-
  sorry, het spijt me, excuses, helaas, ik kan niet, kan ik niet

words: >-
  de, het, een, en, of, maar, want, dus, dat, omdat, als, dan, toen, terwijl, hoewel, zodat, zoals,
  ik, je, jij, u, hij, zij, ze, we, wij, jullie, me, mij, jou, hem, haar, ons, hen, hun, zich, mijn, jouw, uw, onze,
  is, zijn, ben, bent, was, waren, wordt, worden, werd, heeft, hebben, heb, hebt, had, kan, kun, kunt, kunnen, moet, moeten, zal, zou, wil, mag,
  niet, geen, ook, nog, al, alleen, wel, zeer, heel, meer, veel, toch, echter, hier, daar, er, nu, altijd, nooit, vaak, iets, niets,
  in, op, aan, van, voor, met, naar, bij, uit, over, onder, door, tegen, zonder, om, te, tot, tussen, na, tijdens,
  wat, wie, waar, wanneer, waarom, hoe, welke, hoeveel, die, dit, deze, alle, elke, andere, zo, daarom, daarna, bijvoorbeeld

adjectives: before

names:
  ar: arabisch, arabische
  cs: tsjechisch, tsjechische
  de: duits, duitse, duitstalig*
  en: engels, engelse, engelstalig*
  es: spaans, spaanse, spaanstalig*
  fi: fins, finse
  fr: frans, franse, franstalig*
  hi: hindi
  id: indonesisch, indonesische
  is: ijslands, ijslandse
  it: italiaans, italiaanse
  ja: japans, japanse
  ko: koreaans, koreaanse
  nl: nederlands, nederlandse, nederlandstalig*, vlaams, hollands
  pl: pools, poolse
  pt: portugees, portugese
  ru: russisch, russische
  sv: zweeds, zweedse
  th: thai, thais, thaise
  tr: turks, turkse
  uk: oekraïens, oekraïense, oekraïns
  vi: vietnamees, vietnamese
  zh: chinees, chinese, mandarijn, mandarijn chinees
  zh-Hans: vereenvoudigd (chinees|mandarijn), vereenvoudigde (chinese|) karakters
  zh-Hant: traditioneel (chinees|mandarijn), traditionele (chinese|) karakters
  bg: bulgaars
  ca: catalaans
  da: deens, deense
  el: grieks, griekse
  fa: perzisch
  he: hebreeuws
  hu: hongaars
  la: latijn
  ms: maleis
  nb: noors, noorse
  ro: roemeens
  sk: slowaaks
  yue: kantonees
  other: het fries, limburgs, gronings, twents, west-vlaams, papiaments, papiamento, sranan, sranantongo, berbers, koerdisch, oudgrieks, zwitserduits, jiddisch

frames:
  request: >-
    ^(spreek|praat|gebruik) (|alleen|altijd|uitsluitend|gewoon|maar|nu|het|de) {*(s|sch|hindi|thai)}, (spreek|praat) {} (met|tegen) (me|mij),
    je (spreekt|praat|gebruikt) (altijd|alleen|uitsluitend) {}, ^(|in het|in 't|in) {} (graag|alsjeblieft|alstublieft|aub|a.u.b|svp),
    (graag|alsjeblieft|alstublieft|aub) in (het|'t) {}$, ^(|en|maar|nu|en nu|liever|alleen|altijd|weer|gewoon|alles|nu weer) in (het|'t) {}$,
    ^(alleen|liever|graag) {}$, (schakel|switch|wissel|overschakelen|overstappen|terug) (|over|terug|weer) (naar|op) (|het) {},
    (verder|doorgaan|ga door|blijf) in het {}, (taal|antwoordtaal|uitvoertaal|doeltaal): {},
    (antwoordtaal|uitvoertaal|doeltaal|standaardtaal|voorkeurstaal|je voertaal|jouw taal) is (|het|altijd) {},
    ik (spreek|begrijp|versta|lees|kan) alleen (|maar) {}, (kan|mag) (het|dat|dit) (|ook) in het {}, ik wil (het|dit|dat) (|graag) in het {},
    heb een ... in het {} nodig, ^niet in ... maar in het {}, maar in het {} (graag|alsjeblieft|aub),
    (standaardtaal|voorkeurstaal|taal van het antwoord): {}, ik (zei|vroeg om|bedoelde) {}
  in: >-
    in (het|'t) {*(s|sch|hindi|thai|ijn)}, in {*(els|ands|uits|aans|ees|sch|hindi|thai)}, in de {} taal,
    in (|het) (eenvoudig|simpel|goed|correct|helder|duidelijk|formeel|informeel|vloeiend|begrijpelijk|zakelijk|gewoon|brits|amerikaans|braziliaans) {},
    (een|de) {} (versie|vertaling|samenvatting), een {} (mail|e-mail|brief|titel|tekst), een {*talig*}, (moet|moeten|dient|dienen) ... in het {} (zijn|worden|geschreven|te zijn)
  into: >-
    naar (het|'t|) {}, naar de {} taal, naar (|het) (eenvoudig|goed|correct|formeel|zakelijk|brits|amerikaans|braziliaans) {}
  source: >-
    (uit|vanuit|van) (het|'t|) {}, (deze|dit|die|volgende|onderstaande|bovenstaande|mijn) {}, (is|zijn|was|waren|staat|staan) in (het|'t) {},
    (^|vertaal|vertaling|vertaler) {} naar, (brontaal|invoertaal): {}, (kwam|kwamen|komt|komen) in het {}
  refused: >-
    (niet|nooit|niet meer) (in|naar) (het|'t) {}, (geen|zonder|behalve|niet) {}, (in plaats van|ipv|i.p.v) (|het|in het) {}, (stop|genoeg|hou op) met (|het|dat) {},
    (spreek|begrijp|versta|lees|kan) (geen|nauwelijks|amper|slecht|niet goed) {}, mijn {} is ... (slecht|goed|roestig|matig)
  topic: >-
    {} (leren|geleerd|te leren|studeren|gestudeerd), (leer|leert|studeer|studeert) (|ik|je) {}, (cursus|les|lessen|examen|docent) {},
    (goed|slecht|vloeiend|beter) in (|het) {}$, in het {} geschreven (boek*|roman*|werk*),
    in het {} (verschenen|gepubliceerd|uitgegeven|beschikbaar|gegeven|gesproken|denken|dromen),
    (hij|zij|ze|bot|chatbot|model) (antwoordt|schrijft|spreekt|praat) ... in het {}, (antwoordde|schreef|sprak) ... in het {},
    (boeken|films|series|podcasts|romans|liedjes|ondertitels|sollicitatiegesprek*|vergaderingen|colleges|studie) in het {},
    in het {} (recht|onderwijs|voetbal|leger|parlement|elftal|landschap), (over|tussen|dan) (|het) {}, (onvoldoende|cijfer*|bijles) (voor|in|) {},
    (belang|geschiedenis|rol|oorsprong) van (het|de) {}

cues:
  reply: >-
    (kun|kan|wil) je (me|mij|dit|dat|het), antwoord, antwoorden, antwoordt, beantwoord*, reageer, reageert, reageren, reactie, reacties,
    leg ... uit, ^leg, uitleggen, uitleg, beschrijf, beschrijven, omschrijf, vertel, vertellen, zeg, zeggen, spreek, spreken, praat, praten,
    je spreekt, geef, geven, noem, ^som, ^vat, vat ... samen, samenvatten, samenvatting, herhaal, herhalen, toon, vergelijk, analyseer,
    communiceer, communiceert, communiceren, uitvoer, hetzelfde, nog (een keer|eens), opnieuw, nogmaals, help (me|mij), kernpunten, hoofdpunten,
    belangrijkste, waar gaat, licht ... toe, toelichten, communicatie, correspondentie, (snap|begrijp) ... (niet|niks), wat willen,
    kijk ... (naar|of)
  write: >-
    (brief|mail|bericht|tekst|advertentie|beschrijving) ... nodig, schrijf, schrijven, je schrijft, ^stel, opstellen, formuleer, formuleren, maak,
    maken, genereer, genereren, bedenk, verzin, creëer, herschrijf, herschrijven, zet, doe (het|dat|dit|maar),
    ik wil (|graag) een (brief|mail|e-mail|tekst|gedicht|verhaal|sollicitatiebrief|motivatiebrief), tik, typ, flans, gooi, stuur (me|mij), zetten
  translate: vertaal, vertaalt, vertalen, vertaling*, vertaler, vertaalmachine, omzetten, overzetten, zet ... om
  rework: >-
    (beantwoord|reageer op) (deze|dit), maak ... af, corrigeer, corrigeren, verbeter (deze|dit|de|mijn|het), herschrijf, herschrijven,
    herformuleer, herformuleren, parafraseer, redigeer, nakijken, nalezen, kijk ... na, inkorten, kort ... in$, verkort, vereenvoudig*,
    (maak|maken) ... (vriendelijker|beleefder|formeler|korter|zakelijker|professioneler|natuurlijker|duidelijker),
    (vriendelijker|beleefder|formeler|korter|zakelijker|professioneler|natuurlijker|duidelijker) (maken|schrijven),
    (controleer|check) ... (grammatica|spelling|fouten|spelfouten),
    (antwoord|reageer|reactie|reageren|antwoorden) op (deze|dit) (mail|e-mail|bericht|brief|uitnodiging|review),
    beantwoord (deze|dit) (mail|e-mail|bericht|brief), commitbericht,
    (vriendelijker|beleefder|formeler|informeler|losser|vlotter|netter|zachter|zakelijker|professioneler), minder (stijf|formeel|bot|streng),
    klinkt, klinken, poets, typefouten, (klopt dit|is dit goed|is dit correct), wat (moet|zal) ik ... (antwoorden|terugschrijven|terugsturen),
    fouten, help (me|mij) ... (antwoorden|reageren)
  standing: >-
    vanaf (nu|hier|dit moment), van nu af, voortaan, in het vervolg, in de toekomst, altijd, de rest van, elk, elke, ieder, iedere, alles wat,
    al (je|jouw|uw|mijn), alle (antwoorden|berichten|volgende), totdat, tot ik, alleen nog, uitsluitend, dit (|hele) gesprek, deze chat, schakel,
    overschakelen, terug naar, weer, blijf, voorlopig, de hele tijd, enige taal, een voor een, consequent
  withdraw: >-
    niet (meer|langer), (stop|stoppen) met, (hou|houd) op, genoeg, weer (normaal|gewoon), zoals (eerst|eerder|voorheen), laat maar,
    vergeet (dat|wat), klaar met, zat, mag stoppen, zoals in het begin
  negation: niet, nooit, geen, (stop|stoppen) met, (hou|houd) op, vermijd, vermijden, onnodig
  mirror: >-
    (dezelfde|zelfde) taal, taal van (de|het) (|laatste) (gebruiker*|klant*|vraag|vraagsteller|bericht|gesprek|invoer|bezoeker|gast|chat),
    taal (waarin|waarmee), taal die ... (gebruikt|spreekt|schrijft), (zijn|haar|hun|diens|mijn) (|eigen) taal, (detecteer|herken|volg) de taal,
    pas ... taal aan, tenzij ... andere taal (schrijft|spreekt|gebruikt)
  keep: >-
    (oorspronkelijke|originele) taal, brontaal, (behoud|handhaaf) ... taal, taal ... (behouden|ongewijzigd), verander de taal niet, taal van (de|het) (tekst|origineel|afzender|mail|e-mail|document|brief)
  regardless: ongeacht, (ook|zelfs) (als|wanneer|al), maakt niet uit, onafhankelijk van, in welke taal ... ook, zonder uitzondering, in alle gevallen, hoe dan ook
  overridable: tenzij, behalve (als|wanneer), standaard, standaardtaal, bij voorkeur, in principe, normaal gesproken, op verzoek, (indien|waar) mogelijk
  condition: ^als, als (de|een) (gebruiker|klant|vraag), alleen als, wanneer, indien, zodra, ^anders, bij twijfel, in geval
  several: >-
    tweetalig*, drietalig*, (in|naar) (|de|deze) (twee|drie|vier|vijf|zes|tien|meerdere|verschillende|beide|2|3|4|5|10) talen,
    zowel in het ... als, en (omgekeerd|andersom|vice versa), in een (vreemde|willekeurige) taal, (mijn|haar|zijn|hun) moedertaal,
    met (|de|een) vertaling
  tutoring: >-
    hoe (zeg|schrijf|spreek|spel|noem) (je|ik), hoe zegt (men|u), leer (me|mij), oefenen, oefen, oefening*, overhoor*,
    (verbeter|corrigeer) (me|mij), (verbeter|corrigeer) mijn fouten, docent*, leraar, lerares, taalmaatje, taalcoach, vervoeg*, verbuig*, naamval*,
    grammatica, woordenschat, woordjes, uitspraak, uitdrukking*, voorbeeldzin*, het (woord|werkwoord), verschil tussen, onregelmatige werkwoorden,
    mijn fouten, niveau (a1|a2|b1|b2|c1), werkwoorden, wanneer gebruik (je|ik)
  about: >-
    ik (kreeg|heb), waarom, hoe (kan|moet|leer|word|komt) (ik|het), hoe (lang|moeilijk), hoelang,
    is het (moeilijk|lastig|normaal|onbeleefd|beter|nodig|verstandig), loont, (moet|zal) ik, ik (moet|ben|werk|woon), moeite met,
    mijn (chatbot|bot|app|model|telefoon|baas|collega*|zoon|dochter|kind*), steeds, ^(wat|wie|waar|wanneer) (is|zijn|was|waren), hoeveel,
    wat (kost|verdient), waar (kan|vind), is er, zijn er, mag (ik|mijn|een), stuurde, gekregen, ^waar, (onze|mijn) (baas|docent|leraar|werkgever),
    verplicht, eist, hoe (zet|stel|verander|wijzig) ik
  part: >-
    namen, eigennamen, productnamen, vaktermen, termen, begrippen, jargon, sleutels, variabele*, commentaar, code, citaten, commando's, afkortingen, foutmeldingen, blijven
  asks: >-
    ^(wat|hoe|wie|waar|wanneer|welk*|hoeveel|waarover), waarom, alsjeblieft, alstublieft, aub, graag, (kun|kan|wil|zou) (je|jij), (kunt|wilt|zou) u, (kan|moet|mag) ik, help (me|mij), ik (wil|zoek), ik heb ... nodig
  polite: alsjeblieft, alstublieft, aub, graag, (kun|kan|wil|zou) (je|jij), (kunt|wilt|zou) u, laten we
  except: behalve, taal dan, talen dan
  points: >-
    (deze|dit) (tekst|document|mail|e-mail|bericht|brief|artikel|alinea|fout*|code|contract|pagina), volgende, onderstaand*, bovenstaand*, hierboven, hieronder, hier is, bijgevoegd, in de bijlage, volgens de tekst, wat (staat|betekent dit), ik (kreeg|ontving)
  chores: >-
    (titel|naam|tags|labels) ... (gesprek|chat|conversatie), (gesprekstitel|chattitel), vervolgvra(ag|gen), vragen die ... gebruiker ... stellen
  fillers: ja, nee, jawel, oké, bedankt, dank je, dank je wel, dankjewel, dank u, dank u wel, graag, alsjeblieft, ga (door|verder), verder, meer, doe maar, goed, prima, top, mooi, klopt, precies, duidelijk, hoi, hallo, doei, en, waarom, echt
  breaks: en, maar, dus, daarna, vervolgens, of, want, omdat, terwijl
  language: taal, antwoordtaal, uitvoertaal, doeltaal, voertaal, werktaal, standaardtaal, voorkeurstaal, talen
  exceptions: >-
    niet alleen, vergeet niet, waarom niet, programmeertaal, duitse herder*, engelse (drop|sleutel), franse (slag|revolutie), spaanse (peper*|griep), turks (fruit|brood), russische roulette, nederlandse spoorwegen, frans (hals|bauer|timmermans)

labels:
  question: vraag, gebruikersvraag, vraag van de (gebruiker|klant), mijn vraag, verzoek, opdracht, taak, instructie, zoekvraag
  material: context, document*, bron, bronnen, zoekresulta*, resulta(at|ten), tekst, fragment*, artikel, kennisbank, achtergrond*, bijlage*, bestand, inhoud, gegevens, voorbeeld*
  user: gebruiker, klant, bezoeker, mens, ik
  assistant: assistent, medewerker

meaning:
  not: niet, niets, nooit, geen, zonder, noch, tenzij, vermijd*
  only: alleen, uitsluitend, slechts, enkel
  exactly: precies, exact
  all: alle, alles, elk, elke, ieder*, altijd, hele, volledig*, geheel
  some: sommige, enkele, meerdere, veel, soms
  at_least: minstens, ten minste, minimaal
  at_most: hoogstens, hooguit, maximaal, niet meer dan
  1: één, ene, een (enkel|enkele)
  2: twee
  3: drie
  4: vier
  5: vijf
  6: zes
  7: zeven
  8: acht
  9: negen
  10: tien
  100: honderd
  exceptions: niet alleen, of niet

tasks:
  wordings:
    simplify:
      prompt: |-
        Hieronder staan een zin en een woord uit die zin. Geef één eenvoudiger synoniem dat het woord in de zin kan vervangen, in de taal van de zin. Schrijf alleen dat ene synoniem op en verder niets.

        Zin: {sentence}
        Woord: {word}
        Eenvoudiger synoniem:
      restatement: Geef één eenvoudiger synoniem voor het opgegeven woord, in de taal van de zin. Schrijf alleen dat ene synoniem op.
      examples:
        - {sentence: De voorstelling zal om acht uur aanvangen., word: aanvangen, answer: beginnen}
        - {sentence: Het pakket is reeds verstuurd., word: reeds, answer: al}
        - {sentence: We willen een nieuwe fiets aanschaffen., word: aanschaffen, answer: kopen}
        - {sentence: De regels zijn nogal gecompliceerd., word: gecompliceerd, answer: moeilijk}
    extract:
      prompt: |-
        Hieronder staan een passage en een vraag daarover. Zoek het antwoord in de passage en neem het letterlijk over, in de taal van de passage. Schrijf alleen het antwoord op en verder niets.

        Passage: {passage}
        Vraag: {question}
        Antwoord:
      restatement: Neem het antwoord op de vraag letterlijk over uit de tekst, in de taal van de tekst. Schrijf alleen het antwoord op.
      correction: Neem uit de tekst alleen de paar woorden over die de vraag beantwoorden, in de taal van de tekst. Schrijf geen zin en verder niets.
      examples:
        - {passage: De kaaswinkel is opgericht door Marijke de Wit. Haar zoon staat er nu achter de toonbank., question: "Wie richtte de kaaswinkel op?", answer: Marijke de Wit}
        - {passage: De fanfare repeteert elke dinsdag in het dorpshuis., question: "Waar repeteert de fanfare?", answer: in het dorpshuis}
        - {passage: Vroeger teelde het bedrijf tomaten. Nu kweekt het tulpen., question: "Wat kweekt het bedrijf nu?", answer: tulpen}
        - {passage: Het gemaal werd in 1921 gebouwd en werkt nog steeds., question: "Wanneer werd het gemaal gebouwd?", answer: "1921"}
        - {passage: "Er is geen brug, dus de scholieren steken met de pont over.", question: "Hoe steken de scholieren over?", answer: met de pont}
    classify:
      prompt: |-
        Hieronder staan enkele labels en een tekst. Kies één label dat het best bij de tekst past. Schrijf alleen dat ene label op, precies zoals het er staat, en verder niets.

        Labels: {labels}
        Tekst: {text}
        Label:
      restatement: "Antwoord met precies één van deze labels, zo gespeld en zonder iets erbij: {labels}"
      examples:
        - {text: "Fijne koptelefoon, zit lekker en klinkt prima.", answer: positive}
        - {text: Na een week al kapot. Zonde van het geld., answer: negative}
        - {text: Snel bezorgd en makkelijk in elkaar te zetten., answer: positive}
        - {text: De jas lekt en de klantenservice reageert niet., answer: negative}
    translate:
      restatement: Vertaal de gegeven tekst zoals gevraagd, met behoud van de betekenis.
    choose:
      restatement: Kies zoals gevraagd het juiste antwoord uit de gegeven opties.
    summarize:
      restatement: Vat de gegeven tekst samen zoals gevraagd.
  labels:
    good: goed
    bad: slecht
    positive: positief
    negative: negatief
    satisfied: tevreden
    dissatisfied: ontevreden
    neutral: neutraal
    mixed: gemengd
    "yes": ja
    "no": nee
    "true": waar
    "false": onwaar
    other: overig
  cues:
    simpler: eenvoudig*, vereenvoudig*, makkelijker*, gemakkelijker*, simpeler*, gangbaarder
    synonym: synoniem*, vervang*, alternatief, dezelfde betekenis, (eenvoudiger|makkelijker|simpeler) woord
    extract: extraheer, letterlijk*, woordelijk, woord voor woord, kopieer, citeer, exacte (woorden|tekst|passage), haal het antwoord
    classify: classific*, categori*, label*, sentiment, (bepaal|beoordeel) of, geef aan of
    choose: juiste (antwoord|optie), letter, meerkeuze*
    summarize: vat ... samen, samenvat*, ^vat
    only: alleen, uitsluitend, slechts, enkel
    one: één, een (eenvoudiger|makkelijker|van)
    bare: verder niets, niets anders, alleen (het|met het) antwoord, zo kort mogelijk
    more: >-
      uitleg*, leg ... uit, toelichting, licht ... toe, waarom, reden*, motiveer, volledige zin*, herschrijf, eigen woorden, tabel, vertaal,
      synoniemen, alternatieven, meerdere, een lijst, gescheiden door, minstens
    sentence: zin, zinnen
    format: haakjes, aanhalingstekens, hoofdletter*, kleine letters, voorvoegsel, formaat
    without: geen, niet, zonder, nooit
  fields:
    text: tekst, zin, passage, alinea, recensie, beoordeling, bericht, invoer
    word: woord
    question: vraag
    labels: categorieën, opties, keuzes
    answer: antwoord, uitvoer, categorie, synoniem, samenvatting, vertaling
    instruction: taak, opdracht, instructie*
    example: voorbeeld*
  or: of
  edges: als, in, met, is, alleen, uit, woord, recensie, tekst, en
  not_stated: niet (vermeld|genoemd|gegeven|in de tekst), (vermeldt|noemt|zegt|staat) ... (niet|niets), geen (informatie|antwoord)
