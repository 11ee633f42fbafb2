# Français. Model-written; docs/language-packs.md describes every key.
steering:
  inferred:
    reminder: Réponds en français, sauf si la conversation demande une autre langue.
    firm: Sauf si la conversation demande une autre langue, réponds entièrement en français, sans aucun mot d'une autre langue, mais laisse tels quels le code, les noms et le format demandé.
  requested:
    reminder: Réponds en français.
    firm: Réponds entièrement en français, sans aucun mot d'une autre langue, mais laisse tels quels le code, les noms et le format demandé.

reasoning: Bon, je vais raisonner en français. D'abord

refusals: >-
  désolé, navré, je regrette, malheureusement, je ne peux, je ne suis pas en mesure

words: >-
  le, la, les, un, une, des, du, de, au, aux, à, en, dans, sur, sous, avec, sans, pour, par, chez, vers, entre, depuis, pendant, selon,
  et, ou, mais, donc, car, ni, que, qui, quoi, dont, où, si, comme, quand, lorsque, parce, puis, comment, pourquoi, quel, quelle, quels, combien,
  je, tu, il, elle, on, nous, vous, ils, elles, me, te, se, moi, toi, lui, leur, leurs, mon, ma, mes, ton, ta, son, sa, ses, notre, votre, vos,
  ce, cet, cette, ces, cela, ça, est, sont, suis, était, être, été, ai, ont, avez, avoir, avait, peut, peux, peuvent, doit, faut, fait,
  ne, pas, plus, très, aussi, bien, encore, déjà, toujours, jamais, ici, alors, ainsi, tout, tous, toute, toutes, chaque, autre, même, rien, beaucoup, après, avant, cependant

adjectives: after

names:
  ar: arabe
  cs: tchèque
  de: allemand, allemande
  en: anglais, anglaise, anglai, anglophone, anglaises
  es: espagnol, espagnole, castillan
  fi: finnois, finnoise, finlandais
  fr: français, française, françai, francophone
  hi: hindi
  id: indonésien, indonésienne
  is: islandais, islandaise
  it: italien, italienne
  ja: japonais, japonaise
  ko: coréen, coréenne
  nl: néerlandais, néerlandaise, hollandais, flamand
  pl: polonais, polonaise
  pt: portugais, portugaise
  ru: russe
  sv: suédois, suédoise
  th: thaï, thaïe, thaïlandais, thaïlandaise
  tr: turc, turque
  uk: ukrainien, ukrainienne
  vi: vietnamien, vietnamienne
  zh: chinois, chinoise, mandarin, chinois mandarin
  zh-Hans: (chinois|mandarin) simplifié, caractères (chinois|) simplifiés
  zh-Hant: (chinois|mandarin) traditionnel, caractères (chinois|) traditionnels, (chinois|mandarin) de taïwan
  bg: bulgare
  ca: catalan
  da: danois
  el: grec, grecque
  fa: persan, farsi
  he: hébreu
  hu: hongrois
  la: latin
  ms: malais
  nb: norvégien
  ro: roumain
  sk: slovaque
  yue: cantonais
  other: créole, breton, occitan, alsacien, ch'ti, wallon, luxembourgeois, suisse allemand, darija, kabyle, berbère, wolof, lingala, malgache, grec ancien, (ancien|vieux) français, franglais, verlan, elfique

frames:
  request: >-
    ^(garde|gardez) ... (réponse|réponses) en {},
    (repasse*|revenir|reviens|revenons) (au|en|à l') {}, ^(parle|parlez|parlons|parle-moi|parlez-moi) (|uniquement|seulement|toujours) {},
    (utilise|utilisez|emploie|employez|^utiliser) (|uniquement|seulement|toujours|exclusivement|plutôt) (le|l'|la langue) {},
    (dois|devez|peux-tu|pouvez-vous|tu peux) (parler|utiliser le|utiliser l') {}, ^(|en) {} (stp|svp|s'il te plaît|s'il vous plaît|merci),
    (stp|svp) en {}$, ^(|et|mais|maintenant|et maintenant|plutôt|uniquement|seulement|toujours|tout|pareil|idem) en {}$,
    ^en {} (plutôt|maintenant|uniquement|seulement|cette fois|désormais), ^{} (uniquement|seulement)$,
    (passe|passez|passons|repasse|repassez|repassons|bascule|basculez|reviens|revenez|revenons|on passe|on repasse) (en|au|à l') {},
    (continue|continuez|continuons|reste|restez|restons|poursuis|reprends|reprenons) en {}, langue: {},
    langue (de|des|de la) (réponse*|sortie|travail) ... {}, langue (cible|par défaut|préférée|souhaitée) ... {},
    (ta|votre) langue ... est (le|l') {}, je préfère (le|l'|en) {}$, ne (parle|comprends|lis) (que|qu') (|le|l') {},
    je (le|la|les) (veux|voudrais) en {}, il me (le|la|les) faut en {}, ^pas en ... mais en {}, ^je préfère (le|l') {} (pour|jusqu'à|désormais),
    langue d'arrivée ... {}, langue (de|des|de la) (réponse*|sortie|travail): {}, langue (cible|d'arrivée|par défaut|préférée|souhaitée): {},
    (doit|doivent|devra|faut que ce) (être|soit) en {}, j'ai (dit|demandé) (|en) {}
  in: >-
    en {}, en langue {}, dans la langue {}, en bon {}, dans un {}, en utilisant (le|l'|la langue) {}, (version|traduction) {}, qu'en {},
    (être|soit|soient|seront|sera) (|toujours|entièrement) (écrit*|rédigé*|formulé*) en {},
    (écris|écrivez|rédige|rédigez|crée|génère|fais) ... (chansons|sous-titres|entretien*|embauche) en {}
  into: >-
    vers (|le|l'|la langue) {}, (au|à l') {}
  source: >-
    (du|de l'|depuis le|depuis l') {}, (est|sont|était|étaient) (|écrit*|rédigé*) en {},
    (ce|cet|cette) (texte|document|mail|article|message|phrase|lettre) {}, (peut|peuvent) être en {},
    (^|traduis|traduire|traduction|traducteur) {} vers, langue (source|de départ|d'origine): {}, (texte|phrase|mot|expression) {},
    (arrivé*|venu*|reçu*) en {}
  refused: >-
    langue que (le|l') {}, (pas|jamais|non|ni|plus|non pas|surtout pas) en {},
    (pas d'|pas de|plus d'|plus de|sans|sauf|sauf en|assez d'|assez de) {}, au lieu (du|de l'|d'en) {}, plutôt (qu'en|que le|que l') {},
    (parle|comprends|lis|maîtrise|connais) (pas|mal|pas bien|pas très bien|pas du tout|rien à|rien au) (|le|l') {},
    (arrête|arrêtez|oublie|oubliez|évite|évitez|laisse tomber) (le|l'|avec le|avec l') {},
    mon {} (est|n'est) ... (mauvais|bon|nul|rouillé|limité|faible|terrible), n'(utilise|utilisez) (pas|jamais|plus) (le|l') {},
    sans passer par (le|l') {}
  topic: >-
    (appr*|étudi*|enseign*|maîtris*) (le|l') {}, (cours|niveau|prof*|examen|test) (de|d'|en) {},
    (nul|nulle|fort|forte|bon|bonne|à l'aise|progresser|améliorer|licence|lacunes|difficultés) en {},
    (écrits|écrites|publié*|chanté*|doublé*|sous-titré*|enseigné*|disponible*|penser|rêver) en {}, (livre|roman|texte|a|été) (écrit|rédigé) en {},
    (il|elle|on me|me|bot|chatbot|modèle) (répond|parle|écrit|répondait) (|toujours|parfois|souvent) en {},
    (répondu|répondent|parlent|écrivent) en {}, (continue de|continue à|se met à) ... en {},
    (livres|romans|films|séries|chansons|podcasts|sous-titres|entretien*|réunions|études|vidéos|embauche) en {},
    (s'est mis|s'est mise|est passé|est passée|s'affiche|clavier) en {}, (sur|entre) (le|l') {}, (note*|moyenne) en {},
    (importance|histoire|origine*|rôle|place|avenir) (du|de l'|de la langue) {}, (peur|apprendre|mal) (de|à) (parler|écrire|m'exprimer) en {}

cues:
  reply: >-
    (tu peux|peux-tu|pourrais-tu|pouvez-vous|pourriez-vous) (me|le|la|nous), réponds, répond, répondez, répondre, répondes, répondiez, répondras,
    répondrez, réponse, réponses, explique, expliques, expliquez, expliquer, explication*, décris, décrivez, décrire, dis, dites, me dire, redis,
    parle, parles, parlez, parler, parlons, raconte, racontez, raconter, donne, donnez, donner, fournis, fournissez, liste, listez, énumère, cite,
    citez, résume, résumez, résumer, résumé, répète, répétez, répéter, montre-moi, montrez, présente, présentez, compare, comparez, analyse,
    analysez, propose, proposez, suggère, recommande, définis, indique, indiquez, détaille, renvoie, retourne, sortie, la même chose, pareil,
    (à|de) nouveau, refais, refaire, aide-moi, aidez-moi, exprime-toi, exprimez-vous, t'exprimer, t'exprimes, vous exprimer, communique,
    communiquez, discutons, adresse-toi, réexpliqu*, en gros, points (clés|essentiels), l'essentiel, extrais, ça dit quoi, de quoi, expose,
    exposez, précise, précisez, développe, échanges, communication*, comprends (pas|rien), pige (pas|rien), regarde (ça|si), jette un œil, classe
  write: >-
    écris, écrivez, écrire, écrives, ^écrit, rédige, rédiges, rédigez, rédiger, compose, composez, crée, créez, créer, génère, générez, générer,
    prépare, préparez, produis, formule, formulez, invente, imagine, fais, faites, me faire, le faire, mets, mettez, (le|la|les) mettre, réécri*,
    récris, reformul*,
    (besoin d'|me faut|voudrais|veux|aimerais) (un|une) (lettre|mail|e-mail|courriel|message|texte|poème|histoire|description|annonce), ponds,
    pondre, concocte*, balance, sors-moi, tourne, tournez, passe-(le|la|moi), envoie-moi, bricole
  translate: tradui*, traduction*, traducteur, traductrice, trad, transpose, convertis
  rework: >-
    (réponds|répondre) à (ce|cet|cette), continue (ce|cette), corrige, corrigez, corriger, relis, relisez, relire, reformul*, réécri*, récris,
    paraphrase*, raccourci(s|r|ssez), simplifie, simplifiez, (améliore|améliorez|améliorer) (ce|cet|cette|mon|ma|le|la), peaufine*, retravaille*,
    (rends|rendez|rendre) ... (plus|moins), vérifi* ... (orthographe|grammaire|fautes),
    (réponds|répondez|répondre|réponse) à (ce|cet|cette) (mail|e-mail|email|courriel|message|lettre|avis|invitation), (rédige|écris) une réponse,
    continue (ce|cette|le|l') (texte|histoire), message de commit,
    (plus|moins) (poli*|formel*|naturel*|pro|professionnel*|sec|sèche|court*|chaleureu*|direct*|sympa*), rends (ça|le|la|ce*), sonne, adouci*,
    retouche*, arrange*, fautes, (est-ce|c'est) correct, (que|quoi|comment) (|lui) répondre, je (|lui) réponds quoi, aide-moi à (|lui) répondre,
    réponds à (mon|ma)
  standing: >-
    à partir (de maintenant|d'ici|d'aujourd'hui), désormais, dorénavant, à l'avenir, dès maintenant, toujours, systématiquement,
    pour (le reste|la suite), chaque, tout ce que, toutes (tes|vos|les) réponses, tous (mes|tes|les) messages, jusqu'à (ce que|nouvel ordre),
    (cette|toute la) (conversation|discussion), exclusivement, (passe|passons|repasse|repassons|reviens|revenons|reste|restons) (en|au|à),
    jusqu'à la fin, pour l'instant, tant que, en permanence, (seule|unique) langue, une par une
  withdraw: >-
    (arrête|arrêtez|arrêter|cesse|cessez) (de|d'), ne ... plus, plus (besoin|la peine), ça suffit, comme (avant|d'habitude), à la normale,
    oublie (ça|ce que), laisse tomber, assez, marre, fini, terminé, on arrête, comme au début
  negation: pas, jamais, ne ... plus, inutile, plus (besoin|la peine), (arrête|arrêtez|cesse|cessez) (de|d'), évite, évitez, éviter, sans traduire, interdit, ni, en aucun cas
  mirror: >-
    même langue,
    langue (de l'|du|de la|de son|de sa|de ton|de votre) (|dernier|dernière) (utilisat*|client*|question|demande|requête|message|conversation|interlocut*|usager|visiteur),
    langue (dans laquelle|utilisée|employée|choisie), langue (que|qu') ... (utilis*|emploie|parle|écri*), dans (sa|leur|ma) (|propre) langue,
    (détect*|adapt*) ... langue, (sauf|à moins) ... (écrit|écrive|parle|s'exprime) dans une autre langue
  keep: >-
    langue (d'origine|originale|source|initiale), (gard*|conserv*|respect*|préserv*) ... langue, sans changer (de|la) langue, langue (du|de l'|de la|que le) (texte|original|expéditeur|mail|courriel|document|lettre|article)
  regardless: quelle que soit, quel que soit, peu importe, qu'importe, même (si|s'|quand|lorsque|lorsqu'), indépendamment, sans exception, dans tous les cas, en toutes circonstances, quoi qu'il arrive
  overridable: sauf (si|s'|demande|indication|mention|avis|lorsque|quand), à moins (que|qu'), par défaut, de préférence, en principe, normalement, si possible, si ... demande
  condition: si, s'il (écrit|parle|pose|utilise|demande), quand, lorsque, lorsqu', sinon, au cas où, en cas de, à défaut
  several: >-
    bilingue, trilingue, (en|dans|dans les|dans ces) (deux|trois|quatre|cinq|six|dix|plusieurs|différentes|2|3|4|5|10) langues,
    dans une (autre langue|langue étrangère), et (vice versa|inversement), chaque langue, à la fois en, (ma|sa|leur) langue (maternelle|natale),
    langue de (shakespeare|goethe|cervantes|cervantès|dante), avec (|sa|la|leur|une|les) traduction(|s)
  tutoring: >-
    comment (dit-on|on dit|dire|se dit|écrit-on|on écrit|prononce*|se prononce|on prononce|ça se dit|tu dis|dirais-tu), apprends-moi, apprenez-moi,
    pratiquer, pratiquons, m'entraîner, m'exercer, corrige-moi, corrige mes, interroge-moi, prof, professeur*, tuteur, conjug*, déclinaison*,
    grammaire, vocabulaire, prononciation, expressions, phrases utiles, le (mot|verbe), subjonctif, différence entre, exercices,
    verbes irréguliers, réviser, révision*, mes (fautes|erreurs), niveau (a1|a2|b1|b2|c1), verbes, entraîne-moi,
    quand (utiliser|utilise-t-on|employer), phrases d'exemple
  about: >-
    j'ai (reçu|lu|trouvé), pourquoi, comment (puis-je|faire|je peux|apprendre|progresser|améliorer), combien de temps,
    (est-ce|est-il|c'est) (difficile|dur|facile|normal|impoli|mieux|nécessaire|grave), (dois|devrais)-je, faut-il, vaut-il,
    je (dois|suis|travaille|vis|stresse), j'habite, j'ai du mal, (mon|ma) (chatbot|bot|appli*|modèle|téléphone|chef|patron*|collègue|fils|fille),
    m'a (dit|écrit|demandé|répondu), ^(quel|quelle|quels|quelles|qui) (est|sont|était), combien, où (trouver|puis-je|est-ce), y a-t-il, peut-on,
    a-t-il le droit, ça vaut, m'a envoyé, ^comment (mettre|changer|passer|configurer), ^où (est|sont|peut*|puis|je|on), recommande*, conseille*,
    (m'|nous) (oblige*|impose*), mon (employeur|prof*), (fonction|script|programme|prompt) qui
  part: >-
    noms, termes, terminologie, jargon, clés, identifiants, variables, commentaires, code, citations, commandes, sigles, acronymes, libellés, messages d'erreur, restent, laisse, laissez
  asks: >-
    ^(que|qu'est-ce|comment|quel*|quand|combien|qui), pourquoi, quoi, est-ce (que|qu'), s'il (te|vous) plaît, stp, svp, (peux|pourrais)-tu, (pouvez|pourriez)-vous, tu (peux|pourrais), (puis|dois)-je, aide-moi, j'ai besoin, je (veux|voudrais|cherche), j'aimerais
  polite: >-
    s'il (te|vous) plaît, stp, svp, (peux|pourrais|veux)-tu, (pouvez|pourriez|voulez)-vous, tu (peux|pourrais), vous (pouvez|pourriez), merci de,
    veuillez, j'aimerais, je voudrais, il me faut, il me faudrait, j'ai besoin, tu me (fais|mets|écris|rédiges)
  followers: lit, lisent, parlent, comprend, comprennent, préfère, uniquement, seulement
  except: sauf, autre* que, (langue|langues) que, hormis, à part
  points: >-
    (ce|cet|cette) (texte|document|mail|e-mail|courriel|message|lettre|article|passage|extrait|paragraphe|erreur|code|contrat|page), suivant, suivante, ce qui (suit|précède), ci-(dessus|dessous|joint|jointe|après), voici, ceci, d'après le, j'ai reçu, ça veut dire
  chores: >-
    (titre|nom|étiquettes|tags) ... (conversation|discussion|chat|échange), questions de (suivi|relance), questions que ... utilisateur pourrait
  fillers: oui, ouais, non, merci, merci beaucoup, merci bien, d'accord, dac, stp, svp, continue, continuez, vas-y, allez-y, encore, la suite, suite, super, parfait, génial, très bien, bien, compris, ça marche, voilà, salut, bonjour, coucou, mdr, et, pourquoi, ah bon
  breaks: et, mais, puis, ensuite, donc, ou, car, parce que, tandis que
  language: >-
    langue,
    langues
  # "Italien" is also Italy in German and Swedish.
  exceptions: >-
    (pas|non) seulement, n'oublie pas, n'oubliez pas, n'hésite pas, pourquoi pas, (crème|clé) anglaise, berger allemand, (roulette|poupée|salade) russe, révolution (française|russe), bain turc, chiffre arabe,
    (in|nach|aus|i|till|från) italien

labels:
  question: question, requête, demande, (question|requête|demande|message) (de l'utilisateur|du client|utilisateur), ma question, tâche, consigne, instruction
  material: contexte, document*, source*, résultat*, résultats de (|la) recherche, texte, extrait*, passage*, article, base de connaissance*, informations, pièce jointe, fichier*, contenu, données, courriel, transcription, exemple*, référence*
  user: utilisateur, utilisatrice, client, cliente, humain, moi
  assistant: assistant, assistante, ia, conseiller, modèle

meaning:
  not: pas, jamais, rien, aucun*, sans, ni, évit*, sauf si, à moins (que|qu|de), sans (rien|aucun|aucune)
  only: seulement, uniquement, exclusivement, juste, (ne|n) ... (que|qu)
  exactly: exactement, précisément
  all: tout, toute, tous, toutes, chaque, toujours, entièrement, intégralement
  some: quelques, certains, certaines, plusieurs, beaucoup, parfois
  at_least: au moins, au minimum
  at_most: au plus, au maximum, pas plus de
  1: un, une, un (seul|unique), une (seule|unique)
  2: deux
  3: trois
  4: quatre
  5: cinq
  6: six
  7: sept
  8: huit
  9: neuf
  10: dix
  100: cent
  exceptions: pas seulement, ou pas

tasks:
  wordings:
    simplify:
      prompt: |-
        Voici une phrase et l'un de ses mots. Propose un seul synonyme plus simple qui puisse remplacer ce mot dans la phrase, dans la langue de la phrase. Écris uniquement ce synonyme, sans rien ajouter.

        Phrase : {sentence}
        Mot : {word}
        Synonyme plus simple :
      restatement: Donne un seul synonyme plus simple du mot indiqué, dans la langue de la phrase. Écris uniquement ce synonyme.
      examples:
        - {sentence: "Les ouvriers vont achever le toit avant l'hiver.", word: achever, answer: finir}
        - {sentence: Ce traitement est trop onéreux pour nous., word: onéreux, answer: cher}
        - {sentence: "Ils ont vendu leur demeure l'an dernier.", word: demeure, answer: maison}
        - {sentence: Elle a voulu dissimuler la lettre sous un livre., word: dissimuler, answer: cacher}
    extract:
      prompt: |-
        Voici un passage et une question qui s'y rapporte. Trouve la réponse dans le passage et recopie-la telle quelle, dans la langue du passage. Écris uniquement la réponse, sans rien ajouter.

        Passage : {passage}
        Question : {question}
        Réponse :
      restatement: Recopie la réponse à la question telle qu'elle figure dans le texte, dans la langue du texte. Écris uniquement la réponse.
      correction: Recopie uniquement les quelques mots du texte qui répondent à la question, dans la langue du texte. Écris uniquement ces mots, pas une phrase.
      examples:
        - {passage: "La librairie du port a été fondée par Claire Morvan. Sa nièce la dirige aujourd'hui.", question: "Qui a fondé la librairie ?", answer: Claire Morvan}
        - {passage: "En hiver, le marché se tient sous la halle, à l'abri de la pluie.", question: "Où se tient le marché en hiver ?", answer: sous la halle}
        - {passage: "L'atelier réparait des horloges. Il fabrique désormais des jouets en bois.", question: "Que fabrique désormais l'atelier ?", answer: des jouets en bois}
        - {passage: "Le canal a été ouvert en 1843, après neuf ans de travaux.", question: "Quand le canal a-t-il été ouvert ?", answer: "1843"}
        - {passage: "Le hameau n'a plus d'école. Les enfants vont en classe en autocar.", question: "Comment les enfants vont-ils en classe ?", answer: en autocar}
    classify:
      prompt: |-
        Voici des étiquettes et un texte. Choisis une seule étiquette, celle qui décrit le mieux le texte. Écris uniquement cette étiquette, telle qu'elle figure dans la liste, sans rien ajouter.

        Étiquettes : {labels}
        Texte : {text}
        Étiquette :
      restatement: "Réponds par une seule de ces étiquettes, écrite telle quelle et sans rien ajouter : {labels}"
      examples:
        - {text: "Très bonne poêle, rien n'attache et elle se nettoie facilement.", answer: positive}
        - {text: La fermeture a lâché au bout de trois jours. À éviter., answer: negative}
        - {text: "Livraison rapide et son excellent, je suis ravie.", answer: positive}
        - {text: "L'appareil chauffe et s'éteint tout seul. Très déçu.", answer: negative}
    translate:
      restatement: Traduis le texte fourni comme demandé, en conservant son sens.
    choose:
      restatement: Choisis la bonne réponse parmi les options proposées, comme demandé.
    summarize:
      restatement: Résume le texte fourni comme demandé.
  labels:
    good: bon, bonne
    bad: mauvais, mauvaise
    positive: positif, positive
    negative: négatif, négative
    satisfied: satisfait
    dissatisfied: insatisfait, mécontent
    neutral: neutre
    mixed: mitigé, mixte
    "yes": oui
    "no": non
    "true": vrai
    "false": faux
    other: autre
  cues:
    simpler: >-
      simple, simples, simplifi*, facile*, plus (courant*|commun*|accessible|usuel*|fréquent*), moins (complexe|difficile|soutenu),
      (mot|terme|synonyme) (courant|usuel|commun), remplac* ... (difficile*|compliqué*|complexe*), plus (connu*|clair*|compréhensible|familier),
      de tous les jours, moins (rare|technique|savant|compliqué), plus (ordinaire|banal*|répandu*), du quotidien
    synonym: synonyme*, remplac*, substitut*, équivalent, alternative, même sens, (mot|terme) plus, à la place, au lieu de
    extract: >-
      extrais, extrayez, extraire, extraite, extractif, extractive, extrait exact, extraction, mot pour mot, mot à mot, textuellement, littéralement,
      recopi*, copie*, tel* quel*, tel* qu ... (apparaît|figure), (passage|segment|mots|fragment) exact*, plus court (passage|segment),
      (mots|passage|segment|fragment|partie|portion|termes) du (texte|passage|contexte|paragraphe), tiré* du, relève, relevez, cite, citez, verbatim,
      à l'identique, sans (reformuler|paraphraser|modifier|le modifier|la modifier), ne (reformule*|paraphrase*) pas, en citant, mêmes mots,
      reprenant, (courte|brève) citation, citation (exacte|directe), reprodui*, (segment|passage|fragment) pertinent,
      sans (rien changer|changement|reformulation)
    classify: >-
      (évalue|évaluez|indique|indiquez) (le|la) (ton|tonalité|humeur),
      classe, classez, classer, classifi*, catégori*, étiquet*, sentiment, polarité, tonalité, (détermine*|indique*|dis|dites|décide*) (si|s),
      attribue*, intention, émotion, quel thème, appartient, range, rangez,
      (choisis|choisissez|identifie*|détecte*|indique*|détermine*) (le|la) (thème|ton|genre|type|sujet|priorité),
      (choisis|choisissez|sélectionne*) (parmi|entre), (marque*|qualifie*) ... comme, s'agit il
    choose: bonne réponse, (réponse|option) correcte, lettre, choix multiple*, qcm, (choisis|choisissez) (la réponse|l'option)
    summarize: résum*, synthèse, synthétise*, idées principales
    only: uniquement, seulement, exclusivement, juste, soit, (réponds|répondez) exactement, strictement
    one: un (seul|synonyme|mot), une seule, unique, (l'un|l'une|une) (de|des), exactement (un|une)
    bare: >-
      sans commentaire*, rien (d'autre|ajouter|de plus|sauf|hormis), texte supplémentaire,
      (uniquement|seulement|que|juste) (le|par le|ce|la|l|par l|par la) (mot|synonyme|étiquette|catégorie|extrait), aucun autre (texte|mot),
      sans (préambule|ponctuation|ajout), (uniquement|seulement|que) (la|par la|avec la) réponse, plus (courte|brève) possible,
      moins de mots possible, quelques mots, (trois|cinq) mots (maximum|au plus), (en|de) (3|5|trois|cinq) mots
    more: >-
      expliqu*, explication*, justifi*, pourquoi, raison*, étape par étape, confiance, phrase* complète*, réécri*, reformul*, en détail,
      propres mots, tableau, traduis*, antonyme, définition, définis, sources, synonymes, alternatives, substituts, plusieurs, une liste, énumère*,
      séparé* par, toutes celles, au moins, (deux|trois|cinq|3|5) (mots plus|propositions), (extrais|extrayez) (tous|toutes)
    sentence: phrase, phrases
    format: crochets, parenthèses, guillemets, majuscule*, minuscule*, préfixe, format*
    without: pas, sans, aucun*, ni, jamais, ne, n, évite*
    exceptions: ou non, ou pas, pas seulement, pas plus de
  fields:
    text: verbatim, titre, actualité, ticket, courriel, e-mail, tweet, demande, texte, phrase, passage, contexte, paragraphe, document, article, avis, critique, commentaire, message, entrée, extrait
    word: mot, terme
    question: question
    labels: thèmes, sujets, étiquettes, catégories, classes, options, choix
    answer: réponse, sortie, résultat, étiquette, catégorie, classe, sentiment, synonyme, résumé, traduction
    instruction: tâche, consigne*, instruction*, règle*, remarque
    example: exemple*
  or: ou, ou bien, soit
  edges: comme, en, est, par, parmi, entre, avec, uniquement, seulement, mot, selon, et, catégorie, exactement
  not_stated: >-
    ne (le|la|) (dit|précise|mentionne|indique|contient|figure|fournit|donne|permet) (pas|aucun*|rien), n'(indique|apparaît) pas,
    (pas|non) (mentionné*|précisé*|indiqué*|spécifié*), aucune (information|réponse|mention), impossible de (répondre|déterminer),
    je ne sais pas
