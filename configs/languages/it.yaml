# Italiano. Model-written; docs/language-packs.md describes every key.
steering:
  inferred:
    reminder: Rispondi in italiano, a meno che nella conversazione non venga richiesta un'altra lingua.
    firm: A meno che nella conversazione non venga richiesta un'altra lingua, rispondi interamente in italiano, senza parole di altre lingue, ma lascia invariati il codice, i nomi e il formato richiesto.
  requested:
    reminder: Rispondi in italiano.
    firm: Rispondi interamente in italiano, senza parole di altre lingue, ma lascia invariati il codice, i nomi e il formato richiesto.

reasoning: Bene, ci ragiono in italiano. Per prima cosa

refusals: >-
  mi dispiace, mi spiace, spiacente, scusa, purtroppo, non posso

words: >-
  il, lo, la, i, gli, le, un, uno, una, di, a, da, in, con, su, per, tra, fra, senza, del, dello, della, dei, degli, delle, al, alla, ai, alle, dal, dalla, nel, nella, nei, nelle, sul, sulla,
  e, ed, o, oppure, ma, però, che, chi, cui, se, come, quando, dove, perché, mentre, quindi, cosa, quale, quali, quanto,
  io, tu, lui, lei, noi, voi, loro, mi, ti, si, ci, vi, ne, mio, mia, tuo, tua, suo, sua, questo, questa, questi, queste, quello, quella,
  è, sono, sei, era, essere, stato, ho, hai, ha, hanno, avere, può, puoi, posso, possono, deve, devo, viene,
  non, più, molto, anche, ancora, già, sempre, mai, qui, ora, così, poi, tutto, tutti, ogni, altro, stesso, qualche, niente, dopo, prima, inoltre, tuttavia

adjectives: after

names:
  ar: arabo, araba
  cs: ceco, ceca
  de: tedesco, tedesca, tedeschi, tedesche
  en: inglese, inglesi
  es: spagnolo, spagnola, castigliano, spagnoli, spagnole
  fi: finlandese, finnico
  fr: francese, francesi
  hi: hindi
  id: indonesiano, indonesiana
  is: islandese
  it: italiano, italiana
  ja: giapponese
  ko: coreano, coreana
  nl: olandese, neerlandese, nederlandese, fiammingo
  pl: polacco, polacca
  pt: portoghese
  ru: russo, russa
  sv: svedese
  th: thailandese, tailandese, thai
  tr: turco, turca
  uk: ucraino, lingua ucraina
  vi: vietnamita
  zh: cinese, cinese mandarino
  zh-Hans: (cinese|mandarino) semplificato, caratteri (cinesi|) semplificati
  zh-Hant: (cinese|mandarino) tradizionale, caratteri (cinesi|) tradizionali
  bg: bulgaro
  ca: catalano
  da: danese
  el: greco, greca
  fa: persiano
  he: ebraico
  hr: croato
  hu: ungherese
  la: latino
  nb: norvegese
  ro: rumeno, romeno
  sk: slovacco
  yue: cantonese
  other: napoletano, siciliano, sardo, romanesco, milanese, friulano, piemontese, dialetto veneto, svizzero tedesco, greco antico, inglese antico, sanscrito, elfico

frames:
  request: >-
    ^(mantieni|mantenga) ... (risposta|risposte) in {}, (chat|conversazione|poi|ora) (usa|usi|usiamo) (il|lo|l') {},
    si può avere in {}, ^(parla|parli|parlami|parliamo) (|solo|sempre) {},
    ^(usa|usi|utilizza|utilizzi|usare|utilizzare) (|solo|sempre|esclusivamente) (il|l'|lo|la lingua) {},
    (devi|puoi|per favore) (usa|usare|utilizzare) (|solo|sempre) (il|l'|lo|la lingua) {},
    ^(|in) {} (per favore|perfavore|per piacere|per cortesia|grazie|pls), (per favore|per piacere) in {}$,
    ^(|e|ma|ora|adesso|e ora|e adesso|meglio|solo|sempre|tutto|di nuovo|anzi) in {}$, ^solo {}$, ^in {} (invece|ora|adesso|stavolta|questa volta),
    (passa|passi|passiamo|torna|torni|torniamo|ritorna) (al|all'|allo|a) {},
    (continua|continui|continuiamo|prosegui|proseguiamo|resta|rimani) in {}, lingua: {},
    lingua (di|della|delle|dell') (rispost*|output|uscita|destinazione|lavoro) ... {}, lingua (predefinita|preferita|di default) ... {},
    la tua lingua ... {}, preferisco (il|l'|lo|in) {}$, (parlo|capisco|so|leggo) (solo|soltanto) (|il|l'|lo) {}, (lo|la|li) (voglio|vorrei) in {},
    mi serve in {}, ^non in ... (ma|bensì) in {}, ^preferisco (il|l'|lo) {} (per|fino|d'ora), lingua (di arrivo|d'arrivo|target) ... {},
    lingua (di|della|delle|dell'|d') (rispost*|output|uscita|destinazione|arrivo): {}, lingua (target|predefinita|preferita): {},
    (deve|devono|dovrebbe) essere in {}, (ho|avevo) (detto|chiesto) (|in) {}
  in: >-
    in {}, in lingua {}, nella lingua {}, in (un|buon|perfetto|corretto) {}, (usando|utilizzando) (il|l'|lo|la lingua) {}, (versione|traduzione) {},
    (essere|sia|siano|va|vanno) (|sempre) (scritt*|redatt*|fornit*) in {},
    (scrivi|scrivimi|crea|genera|prepara) ... (canzoni|sottotitoli|colloqui*|di lavoro) in {}
  into: >-
    (al|all'|allo) {}, verso (il|l'|lo) {}, alla lingua {}
  # A bare "è in {}" would also match "e in {}", as accents may be left out.
  source: >-
    (dal|dall'|dallo|da) {}, dalla lingua {}, (testo|documento|mail|messaggio|manuale|articolo|contesto|domanda|che) è in {},
    (sono|era|erano) in {}, (è|sono) scritt* in {}, (questo|questa|seguente) (testo|documento|mail|articolo|frase) {}, (può|possono) essere in {},
    (^|traduci|tradurre|traduzione|traduttore) {} (al|all'|allo), lingua (di partenza|di origine|d'origine|sorgente): {},
    (testo|frase|parola|espressione) {}, (arrivat*|arriva|arrivano|venut*) in {}
  refused: >-
    (non|mai|né|non più|no) in {}, (niente|senza|basta|tranne|no) {}, (invece|al posto) (del|dell'|dello) {}, (invece che|anziché|piuttosto che) (|in) {}, ^in {} no$,
    non (parlo|capisco|so|leggo|conosco|mastico) (|bene|molto bene) (|il|l'|lo) {}, (basta con|lascia stare|lascia perdere|evita|dimentica) (il|l'|lo) {},
    mio {} (è|non è|fa) ... (scarso|pessimo|buono|arrugginito|scolastico|schifo), non (usare|utilizzare|usi) (|mai|più) (il|l'|lo) {}
  topic: >-
    (impar*|studi*|insegn*) (|il|l'|lo) {}, (cors*|lezion*|livello|esame|insegnante) (di|d') {},
    (fluente|bravo|brava|scarso|laurea|corsi|lezioni|migliorare|voto) in {},
    (scritti|scritte|pubblicat*|cantat*|doppiat*|sottotitolat*|tenut*|disponibil*|pensare|sognare) in {},
    (mi risponde|lui risponde|bot risponde|chatbot risponde|modello risponde|rispondono|risposto|rispondeva|scrive|scrivono|parlano|parlato) (|sempre|spesso|solo) in {},
    continua a (rispondere|rispondermi|scrivere|parlare) in {},
    (libri|romanzi|film|serie|canzoni|podcast|sottotitoli|colloqui*|riunioni|video|di lavoro) in {},
    (libro|romanzo|opera|stato|stata|ha|hanno) (scritto|scritta) in {}, (sul|sull'|sullo|tra|fra) {}, (voti|insufficienza|debito) in {},
    (importanza|storia|origin*|ruolo|futuro) (del|dell'|dello|della lingua) {}, (paura|imparare|fatica) (di|a) (parlare|scrivere) in {}

cues:
  reply: >-
    (mi|me lo) (puoi|potresti), rispondi, rispondimi, rispondigli, risponda, rispondete, rispondere, rispondermi, risponderai, risposta, risposte,
    spiega, spiega(mi|lo|la|melo|mela|ci), spieghi, spiegare, spiegar(mi|lo|melo), spiegazione, descrivi*, descriva, descrivere, dimmi, dimmelo,
    dillo, mi (dica|dici|dai|dia), dir(mi|lo|melo), parla, parli, parlami, parlare, parlarmi, parliamo, racconta, raccontami, raccontarmi, dammi,
    dammelo, darmi, fornisci*, fornire, elenca, elencami, riassumi*, riassuma, riassumer*, riassunto, sintetizza, ripeti, ripeti(lo|mi|melo),
    ripeter*, mostra, mostrami, illustra, confronta, analizza, consigliami, suggerisci*, definisci, indica, indicami, restituisci,
    (la stessa cosa|lo stesso), di nuovo, rifai, rifallo, aiutami, comunica, comunicare, esprimiti, esprimerti, rivolgiti, conversa, interagisci,
    che risponde, rispondessi, spiegassi, parlassi, illustr(i|ami|are), indichi, elenchi, fornisca, esponi, esponga, chiarisci*, chiarisca, estrai,
    punti (chiave|principali), in breve, di cosa (parla|si tratta), comunicazion*, non (capisco|ho capito), dai un'occhiata, guarda (questo|se),
    classifica, consigliar*
  write: >-
    (serve|servirebbe|bisogno di) ... (lettera|mail|email|messaggio|testo|annuncio|descrizione), scrivi, scrivi(mi|lo|la|melo|gli|le), scriva,
    scrivete, scrivere, scriver(mi|lo|la|melo), redigi, rediga, redigere, componi, crea, creami, creare, genera, generare, prepara, preparami,
    elabora, formula, inventa, fai, fammi, fallo, fammelo, farmi, farlo, metti, mettilo, mettila, riscriv*, butta giù,
    (mi serve|vorrei|voglio|ho bisogno di) (un|una|un') (lettera|mail|email|messaggio|testo|poesia|racconto|tema|descrizione|annuncio), scrivessi,
    (buttami|buttare|butti) giù, metti(mi|melo|mela), mettere, gira(lo|la|melo), stendi, stendimi, stila, stilami, prepari, componga, mandami
  translate: traduc*, tradur*, traduzion*, traduttore, traduttrice, converti, rendi(lo|la) in
  rework: >-
    rispondi a quest*, continua quest*, correggi, correggi(lo|la|melo), corregga, corregger*, rileggi, revisiona, riscriv*, riformul*, parafrasa*,
    accorcia*, abbrevia, semplifica*, (migliora|sistema|rivedi) (questo|questa|il|la), (migliora|sistema)(lo|la),
    (rendi|rendilo|rendila|rendere) ... (più|meno), controlla ... (grammatica|ortografia|errori),
    (rispondi|rispondere|risposta) a (questa|questo|quest') (mail|e-mail|email|messaggio|lettera|recensione|invito), (scrivi|prepara) una risposta,
    continua (questo|questa|il|la) (testo|storia), messaggio di commit,
    (più|meno) (formale|gentile|cortese|naturale|professionale|cordiale|secc*|dirett*|breve|scorrevole), suoni, suona, ammorbidisci*, ritocca*,
    aggiusta*, sistemami, refusi, è (corretto|giusto), (cosa|come) (|gli|le) rispondo, errori, aiutami a rispondere, rispondi (al mio|alla mia),
    rispondigli
  standing: >-
    (d'ora|da ora|da adesso|da qui|da questo momento) in (poi|avanti), da (ora|adesso), in futuro, sempre, per il resto, ogni,
    tutto (quello|ciò) che, tutte le (|tue) risposte, tutti i (|miei) messaggi, finché, fino a (quando|nuovo ordine),
    (questa|tutta la) (chat|conversazione), esclusivamente, (passa|passiamo|torna|torniamo) (a|al|all'|allo), parliamo, continuiamo,
    fino alla fine, per ora, tutto il tempo, (unica|sola) lingua, una (alla|per) volta, man mano
  withdraw: >-
    (smetti|smettila|smetta|smettere) di, non ... più, basta, come (prima|al solito), alla normalità, lascia (stare|perdere),
    dimentica (quello|ciò|quanto), abbastanza, finito, stufo, stufa, chiudiamo, come all'inizio
  negation: non, mai, né, (smetti|smettila|smetta) di, evita, eviti, evitare, inutile, senza tradur*, vietato
  mirror: >-
    (stessa|medesima) lingua,
    lingua (dell'|del|della) (|ultimo|ultima) (utente|cliente|domanda|richiesta|messaggio|conversazione|chat|interlocutore|ospite|input),
    lingua (in cui|con cui|usata|utilizzata|scelta), lingua che ... (usa|utilizza|parla), nella (sua|loro|mia) lingua,
    (rileva|riconosci|adattati|adatta|adeguati) ... lingua, a meno che ... (scriva|parli) in un'altra lingua
  keep: >-
    lingua (originale|d'origine|di origine|di partenza), (mantien*|manten*|conserv*|rispett*) ... lingua, senza cambiare (|la) lingua, lingua (del|dell'|della) (testo|originale|mittente|mail|documento|lettera|articolo)
  regardless: indipendentemente, a prescindere, anche (se|quando), qualunque sia, qualsiasi sia, non importa, in ogni caso, senza eccezion*
  overridable: a meno che, salvo (che|diversa|richiesta|diversamente), tranne (se|quando), se non diversamente, di default, predefinita, preferibilmente, di norma, normalmente, se possibile, se ... (chiede|richiede|richiesto)
  condition: ^se, se l'utente, se il cliente, solo se, quando, qualora, nel caso, in caso, altrimenti
  several: >-
    bilingue, trilingue, (in|nelle|in queste) (due|tre|quattro|cinque|sei|dieci|più|diverse|varie|entrambe le|2|3|4|5|10) lingue,
    in una lingua (diversa|straniera|a caso), e viceversa, sia in ... (che|sia) in, testo a fronte, (mia|sua|loro) (lingua madre|madrelingua),
    lingua di (shakespeare|molière|goethe|cervantes), con (|la|la sua|relativa) traduzione
  tutoring: >-
    come si (dice|dicono|scrive|pronuncia|direbbe), come (dico|dire|diresti|posso dire), insegnami, esercitar*, esercitiamoci,
    (fare|facciamo) (pratica|conversazione), praticare, correggimi, correggi i miei, interrogami, insegnante, tutor, coniug*, declinazion*,
    grammatica, vocabol*, lessico, pronuncia, modi di dire, espressioni, frasi utili, (la parola|il verbo), tempi verbali, congiuntivo,
    differenza (tra|fra), esercizi, verbi irregolari, quiz, ripassare, i miei errori, livello (a1|a2|b1|b2|c1), verbi, quando (si usa|usare),
    frasi di esempio
  about: >-
    ho ricevuto, ^perché, come mai, come (posso|faccio|si fa|imparo), quanto (tempo|ci vuole),
    è (difficile|facile|normale|meglio|necessario|scortese), vale la pena, conviene, dovrei, devo, faccio fatica, (vivo|abito) (in|a),
    (mio|mia) (chatbot|bot|app|modello|telefono|capo|collega|figli*), mi ha (detto|scritto|chiesto|risposto),
    ^(qual|quali|chi|dove) (è|sono|era|erano|fu), quanto (costa*|guadagna*|si paga|prende), dove (posso|trovo|si), si può,
    serve (sapere|conoscere), bisogna, ^quanto, mi (hanno mandato|è arrivat*|ha mandato), ^dove, consigliami, consigliar*,
    (ci|mi) (fanno|obbliga*|costring*), come (cambio|imposto|metto), (funzione|script|programma|prompt) che
  part: >-
    nomi, termini, terminologia, tecnicismi, chiavi, identificatori, variabili, commenti, codice, citazioni, comandi, sigle, acronimi, etichette, messaggi di errore, restano, rimangono, lascia
  asks: >-
    ^(cosa|che cosa|cos'è|come si|come posso|come faccio|qual|quale|quali|quando|dove|chi|quant*|perché), di cosa, per (favore|piacere|cortesia), puoi, potresti, mi (sai|aiuti|spieghi|serve), sapresti, ^(posso|devo), aiutami, ho bisogno, vorrei, voglio
  polite: >-
    per (favore|piacere|cortesia), gentilmente, cortesemente, puoi, potresti, potrebbe, riesci a, ti (va|dispiace) di, vorrei,
    mi (serve|servirebbe|fai|scrivi|metti)
  followers: legge, leggono, parlano, capisce, capiscono, preferisce, solo, soltanto
  except: tranne, eccetto, divers* dal*, all'infuori, che non sia, oltre al*
  points: >-
    (questo|questa|quest') (testo|documento|mail|email|messaggio|lettera|articolo|brano|paragrafo|errore|codice|contratto|pagina), seguente, seguenti, quanto segue, di seguito, (qui|qua) (sopra|sotto), ecco, in allegato, secondo il (testo|documento), cosa (dice|c'è scritto), ho ricevuto
  chores: >-
    (titolo|nome|tag|etichette) ... (conversazione|chat|dialogo), domande di (follow-up|approfondimento), domande che ... utente potrebbe
  fillers: sì, no, grazie, grazie mille, va bene, vabbè, bene, certo, d'accordo, per favore, continua, vai, vai avanti, avanti, prosegui, ancora, altro, perfetto, ottimo, esatto, capito, ho capito, ciao, salve, buongiorno, e, e poi, perché, davvero
  breaks: e, ed, ma, però, bensì, poi, quindi, oppure, o, perché, mentre
  language: >-
    lingua,
    lingue
  exceptions: >-
    non solo, non dimenticare, perché non, (zuppa|chiave) inglese, (insalata|roulette) russa, pastore tedesco, rivoluzione (francese|russa), bagno turco, repubblica ceca, latino american*,
    e-mail, e-book, e-commerce

labels:
  question: domanda, richiesta, quesito, (domanda|richiesta|messaggio) (dell'utente|utente|del cliente), la mia domanda, compito, istruzione
  material: contesto, documento, documenti, fonte, fonti, risultat*, risultati (della|di) ricerca, testo, estratt*, brano, articolo, base di conoscenza, informazioni, allegat*, contenuto, dati, trascrizione, esempi*, riferiment*
  user: utente, cliente, umano, io
  assistant: assistente, ia, operatore, modello

meaning:
  not: non, né, senza, evit*, a meno che non
  only: solo, soltanto, solamente, unicamente, esclusivamente
  exactly: esattamente, esatto, esatta
  all: tutto, tutta, tutti, tutte, ogni, ciascun*, sempre, interamente, completamente
  some: alcuni, alcune, qualche, diversi, diverse, molti, molte
  at_least: almeno, come minimo
  at_most: al massimo, non più di
  1: un, uno, una, un (solo|unico|unica), una sola
  2: due
  3: tre
  4: quattro
  5: cinque
  6: sei
  7: sette
  8: otto
  9: nove
  10: dieci
  100: cento
  exceptions: non solo, ^sei (un|una|uno|il|la)

tasks:
  wordings:
    simplify:
      prompt: |-
        Qui sotto trovi una frase e una delle sue parole. Indica un solo sinonimo più semplice che possa sostituire quella parola nella frase, nella lingua della frase. Scrivi soltanto quel sinonimo, senza aggiungere altro.

        Frase: {sentence}
        Parola: {word}
        Sinonimo più semplice:
      restatement: Indica un solo sinonimo più semplice della parola data, nella lingua della frase. Scrivi soltanto quel sinonimo.
      examples:
        - {sentence: Dobbiamo ultimare i lavori entro giugno., word: ultimare, answer: finire}
        - {sentence: La loro dimora si affaccia sul lago., word: dimora, answer: casa}
        - {sentence: Mio nonno va sovente al mercato., word: sovente, answer: spesso}
        - {sentence: È stato un compito arduo per tutti., word: arduo, answer: difficile}
    extract:
      prompt: |-
        Qui sotto trovi un brano e una domanda che lo riguarda. Cerca la risposta nel brano e copiala così com'è, nella lingua del brano. Scrivi soltanto la risposta, senza aggiungere altro.

        Brano: {passage}
        Domanda: {question}
        Risposta:
      restatement: Copia la risposta alla domanda così come compare nel testo, nella lingua del testo. Scrivi soltanto la risposta.
      correction: Copia solo le poche parole del testo che rispondono alla domanda, nella lingua del testo. Scrivi solo quelle parole, non una frase.
      examples:
        - {passage: La trattoria in piazza fu aperta da Rosa Bellini. Oggi la gestiscono i nipoti., question: "Chi aprì la trattoria?", answer: Rosa Bellini}
        - {passage: "D'estate i concerti si tengono nel cortile del castello.", question: "Dove si tengono i concerti d'estate?", answer: nel cortile del castello}
        - {passage: Un tempo la fabbrica lavorava la seta. Oggi produce occhiali., question: "Che cosa produce oggi la fabbrica?", answer: occhiali}
        - {passage: Il teatro fu inaugurato nel 1887 e conta trecento posti., question: "Quando fu inaugurato il teatro?", answer: "1887"}
        - {passage: Il borgo è chiuso alle auto e i turisti salgono in funicolare., question: "Come salgono i turisti al borgo?", answer: in funicolare}
    classify:
      prompt: |-
        Qui sotto trovi alcune etichette e un testo. Scegli una sola etichetta, quella che descrive meglio il testo. Scrivi soltanto quell'etichetta, così come è elencata, senza aggiungere altro.

        Etichette: {labels}
        Testo: {text}
        Etichetta:
      restatement: "Rispondi con una sola di queste etichette, scritta così com'è e senza aggiungere altro: {labels}"
      examples:
        - {text: "Ottimo frullatore, potente e facile da pulire.", answer: positive}
        - {text: Si è rotto dopo due giorni. Soldi buttati., answer: negative}
        - {text: "Zaino comodo e robusto, lo ricomprerei subito.", answer: positive}
        - {text: Taglia sbagliata e tessuto scadente. Lo sconsiglio., answer: negative}
    translate:
      restatement: Traduci il testo dato come richiesto, mantenendone il senso.
    choose:
      restatement: Scegli la risposta corretta tra le opzioni date, come richiesto.
    summarize:
      restatement: Riassumi il testo dato come richiesto.
  labels:
    good: buono, buona
    bad: cattivo, cattiva
    positive: positivo, positiva
    negative: negativo, negativa
    satisfied: soddisfatto
    dissatisfied: insoddisfatto
    neutral: neutro, neutrale, neutra
    mixed: misto
    "yes": sì
    "no": "no"
    "true": vero
    "false": falso
    other: altro
  cues:
    simpler: semplice, semplici, semplific*, facile, più (comune|comprensibile)
    synonym: sinonim*, sostitu*, equivalente, stesso significato, (parola|termine) più
    extract: >-
      estrai*, estrarre, estratta, copia*, parola per parola, testualmente, alla lettera, (così|esattamente) come (compare|appare), parole esatte
    classify: classific*, categori*, etichett*, sentiment*, (stabilisci|determina|indica|decidi) se
    choose: (risposta|opzione) (corretta|giusta|esatta), lettera, scelta multipla
    summarize: riassum*, riassunto, sintetizza, sintesi
    only: solo, soltanto, solamente, unicamente, esclusivamente
    one: un (solo|unico|sinonimo), una (sola|parola|di|delle|tra)
    bare: nient'altro, aggiungere altro, (solo|soltanto) (la|con la) risposta, più breve possibile
    more: >-
      spieg*, motiv*, giustific*, perché, commenti, fras* complet*, riscriv*, in dettaglio, parole tue, tabella, traduci, sinonimi, alternative,
      un elenco, elenca, separat* da, almeno, estrai (tutti|tutte)
    sentence: frase, frasi
    format: parentesi, virgolette, maiuscol*, minuscol*, prefisso, formato
    without: non, senza, né, nessun*, niente, evita
  fields:
    text: testo, frase, brano, contesto, paragrafo, documento, recensione, commento, messaggio
    word: parola, termine
    question: domanda
    labels: etichette, categorie, opzioni, classi
    answer: risposta, risultato, etichetta, categoria, sinonimo, riassunto, traduzione
    instruction: compito, istruzion*, regol*
    example: esempio, esempi
  or: o, oppure
  edges: come, in, è, con, tra, solo, soltanto, parola, e
  not_stated: >-
    non (è|viene) (indicat*|menzionat*|specificat*|riportat*), non (lo|) (dice|indica|menziona|specifica|contiene|riporta),
    nessuna (informazione|risposta), non è possibile (rispondere|determinare)
