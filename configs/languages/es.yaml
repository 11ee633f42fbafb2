# Español. Model-written; docs/language-packs.md describes every key.
steering:
  inferred:
    reminder: Responde en español, a menos que en la conversación se pida otro idioma.
    firm: A menos que en la conversación se pida otro idioma, responde íntegramente en español, sin palabras de otros idiomas, pero deja tal cual el código, los nombres y el formato solicitado.
  requested:
    reminder: Responde en español.
    firm: Responde íntegramente en español, sin palabras de otros idiomas, pero deja tal cual el código, los nombres y el formato solicitado.

reasoning: Bien, voy a razonarlo en español. Primero

refusals: >-
  lo siento, lo lamento, disculp, perdón, lamentablemente, no puedo

words: >-
  el, la, los, las, un, una, unos, unas, lo, al, del, de, en, a, con, por, para, sin, sobre, entre, hasta, desde, hacia, según, durante,
  y, o, pero, sino, que, porque, aunque, si, como, cuando, donde, mientras, pues, ni, qué, cómo, cuál, cuándo, dónde, quién, cuánto,
  yo, tú, él, ella, usted, nosotros, ellos, me, te, se, nos, le, les, mi, mis, tu, tus, su, sus, nuestro,
  este, esta, esto, estos, estas, ese, esa, eso, es, son, soy, eres, fue, ser, está, están, estoy, hay, ha, han, he, había,
  tiene, tengo, tienen, puede, puedes, puedo, pueden, debe, hace, no, muy, más, menos, también, ya, así, aquí, ahora, siempre, nunca,
  todo, toda, todos, cada, otro, otra, mucho, algo, nada, mismo, además, entonces, después, antes, cualquier

adjectives: after

names:
  ar: árabe
  cs: checo, checa
  de: alemán, alemana, alemanes, alemanas
  en: inglés, inglesa, íngles, ingleses, inglesas, angloparlante
  es: español, española, castellano, castellana, espaniol, hispanohablante
  fi: finlandés, finlandesa, finés, finesa
  fr: francés, francesa, franceses, francesas
  hi: hindi
  id: indonesio, lengua indonesia
  is: islandés, islandesa
  it: italiano, italiana, italianos, italianas
  ja: japonés, japonesa
  ko: coreano, coreana
  nl: neerlandés, neerlandesa, holandés, holandesa
  pl: polaco, polaca
  pt: portugués, portuguesa
  ru: ruso, rusa
  sv: sueco, sueca
  th: tailandés, tailandesa
  tr: turco, turca
  uk: ucraniano, ucraniana, ucranio
  vi: vietnamita
  zh: chino, lengua china, mandarín, chino mandarín
  zh-Hans: (chino|mandarín|chino mandarín) simplificado, caracteres (chinos|) simplificados
  zh-Hant: (chino|mandarín|chino mandarín) tradicional, caracteres (chinos|) tradicionales, (chino|mandarín) de taiwán
  bg: búlgaro
  ca: catalán, catalana, valenciano
  da: danés, danesa
  el: griego, griega
  fa: persa, farsi
  he: hebreo
  hu: húngaro
  la: latín
  ms: malayo
  nb: noruego
  ro: rumano
  sk: eslovaco
  yue: cantonés
  other: gallego, asturiano, aragonés, quechua, guaraní, náhuatl, aimara, aymara, mapudungun, griego antiguo, (inglés|castellano) antiguo, sánscrito, espanglish, portuñol, élfico

frames:
  request: >-
    ^(mantén|mantenga) ... (respuesta|respuestas) en {},
    (puede|podría) ser en {},
    ^(usa|usá|use|utiliza|utilice|usar|utilizar|habla|hablá|hable|háblame) (|el|solo|solo el|siempre|siempre el|únicamente) {},
    (por favor|solo|siempre|ahora|mejor) (usa|utiliza|utilice) (|el) {}, (debes|deberás|puedes) (usar|utilizar|hablar) (|el|solo|siempre) {},
    (usa|utiliza|utilice|emplea) (|siempre) el idioma {}, ^(|en) {} (por favor|porfa|porfavor|porfis|xfa|plis|pls), (por favor|porfa) en {}$,
    ^(|y|pero|ahora|y ahora|mejor|solo|siempre|todo|otra vez|de nuevo|ahora solo) en {}$, ^(solo|mejor|ahora) {}$,
    ^en {} (mejor|ahora|otra vez|esta vez|solamente|de ahora en adelante),
    (cambia|cambiá|cambie|cambiemos|pasemos|pásate|vuelve|volvé|vuelva|volvamos|regresa) (a|al) {},
    (cambia|cambiar|cambie) (el|de) idioma (a|al) {}, (sigue|seguí|siga|sigamos|seguimos|continúa|continúe|continuemos) en {}, (idioma|lengua): {},
    (idioma|lengua) de (|la|las|tus) (respuesta*|salida|destino|trabajo) ... {}, idioma (predeterminado|por defecto|preferido) ... {},
    tu idioma ... {}, prefiero (|el|en) {}$, (solo|solamente) (hablo|entiendo|sé|leo) (|el) {}, (lo|la|los|las) (quiero|necesito|prefiero) en {},
    que sea en {}, ^no en ... sino en {}, ^(|mejor) prefiero (|el) {} (para|en|hasta|a partir), idioma (destino|meta|objetivo) ... {},
    (idioma|lengua) de (|la|las) (respuesta*|salida|destino): {}, idioma (destino|meta|objetivo|predeterminado|por defecto|preferido): {},
    (tiene|tienen) que (ser|estar|ir|quedar) en {}, (debe|deben|debería) (ser|estar|ir) en {}, (usa|utiliza|emplea) un {},
    (dije|pedí|quería) (|en) {}
  in: >-
    en {}, en (|el) idioma {}, en (|la) lengua {}, en (un|buen|perfecto|correcto|puro) {}, (usando|utilizando|empleando) (|el|el idioma|un) {},
    (versión|traducción|respuesta) {}, (estar|ser|esté|estén|sea|sean|ir|vaya) (|siempre) (escrit*|redactad*) en {},
    (escribe|escríbeme|redacta|crea|genera|dame|haz) ... (canciones|subtítulos|entrevista) en {}
  into: >-
    (a|al) {}, (al|a) idioma {}, a (|la) lengua {}, (a un|hacia el) {}
  source: >-
    (del|de|desde|desde el) {}, (del|desde el) idioma {}, (está|están|estaba|estaban|viene|vienen|llegó) (|escrit*|redactad*) en {},
    (puede|pueden) (estar|venir) en {}, (^|traduce|traducir|traducción|traductor) {} (al|a), (idioma|lengua) (de origen|de entrada|original): {},
    (texto|frase|palabra|expresión|oración) {}, (vino|llegan|llega|llegaron) en {}
  refused: >-
    (no|nunca|jamás|ni|ya no|no más) en {}, (sin|nada de|no más|basta de|excepto|salvo) (|el) {}, ^no {}$, en (vez|lugar) (de|del|de en) {}, ^(|en) {} no$,
    no (hablo|entiendo|sé|leo|domino|comprendo|manejo) (|bien|nada de|mucho|muy bien) (|el) {}, (deja|olvida|evita|olvídate) (el|del) {},
    mi {} (es|no es|está) ... (malo|bueno|básico|pésimo|oxidado|limitado), no (uses|use|utilices|utilice|usar|utilizar) (|el) {}
  topic: >-
    (aprend*|estudi*|enseñ*|domin*) (|el) {}, (clase*|curso*|nivel|examen|profesor*|título) de {},
    (fluidez|fluido|licenciatura|grado|clases|cursos|carrera|máster) en {},
    (escritos|escritas|publicad*|hablad*|cantad*|doblad*|impartid*|subtitulad*|disponible*|pensar|pienso|soñar|sueño) en {},
    (me|nos|le) (habla|escribe|sale|aparece) (|todo) en {}, (bot|chatbot|modelo|siempre me|a veces) (|me) (responde|contesta) (|siempre) en {},
    (sigue|siguen|empieza a|empezó a) (respond*|contest*|habl*|escribi*|saliendo) en {},
    (respondió|contestó|escribió|habló|respondiste|contestaste|responden|contestan|hablan|escriben) en {},
    (libros|novelas|películas|pelis|series|canciones|podcasts|subtítulos|entrevista*|reuniones|música|canales|vídeos) en {},
    (entrevista*|reunión|reuniones) de trabajo en {}, (libro|novela|obra|fue) (escrito|escrita) en {}, (sobre|entre|acerca de|acerca del) (|el) {},
    (nota*|suspend*|reprob*|mal|flojo) en {}, (importancia|historia|origen|papel|futuro|uso) (del|de la) (|idioma|lengua) {},
    (miedo|vergüenza|aprender|soltarme|nervios) (a|de|al) (hablar|escribir) en {}

cues:
  reply: >-
    hablas, (puedes|podrías) (darme|decirme|pasarlo|pasármelo), me (puedes|podrías), responde, respondé, responda, respondas, respondes, responder,
    responderás, respondiendo, respónde(me|le|nos|lo|la), respónda(me|nos), responder(me|le|nos|lo), respuesta, respuestas, contesta, conteste,
    contestes, contestas, contestar*, contésta(me|le|nos|lo), contésteme, explica, explíca(me|lo|la|melo|mela|nos), explique*, explicas, explicar*,
    explicación, describe, describa, describir*, descríbe(me|lo), dime, dímelo, dilo, dígame, decime, decímelo, decir(me|lo|melo),
    me (dices|decís|das|cuentas), cuéntame*, contame, cuénteme, habla, hable, hables, hablar, háblame, hábleme, hablarme, hablemos, hablarás,
    conversa, conversemos, charlemos, comunícate, comunicarte, dame, dámelo, deme, darme, proporciona*, enumera*, lista, resume, resuma, resumí,
    resumir*, resúme(me|lo|la|melo), resumen, repite, repita, repetí, repetir*, repíte(lo|me|melo), muestra, muéstrame, compara, analiza,
    recomienda, recomiéndame, sugiere, define, indica, indícame, devuelve, salida, lo mismo, otra vez, de nuevo, ayúdame, atiende, dirígete,
    saluda, continúa, exprésate, (respondieras|contestaras|explicaras|hablaras), sácame, saca, extrae, de qué (va|trata), puntos clave,
    ideas principales, cuéntale, explícale, detalla, aclara, aclára(me|lo), expón, comunicación, atención al, no (entiendo|comprendo), qué quieren,
    ayuda con, échale un (ojo|vistazo), mira (esto|si), clasifica
  write: >-
    escribe, escribí, escriba, escribas, escribes, escribir, escribir(me|lo|la|le), escríbe(me|lo|la|le|melo), escribi(me|lo), escríbame,
    redact(a|e|es|as|ar), redácta(me|lo|la), redactar(me|lo|la), crea, créame, crear, genera, genere, generar, elabora, elabore, prepara,
    prepárame, compón, haz, hazme, hazlo, hazla, haceme, hacelo, haga, hacerme, hacerlo, inventa, pon, ponlo, ponla, pónmelo, ponelo, ponerlo,
    reescrib*, formula, (necesito|quiero|quisiera) (un|una) (carta|correo|email|mensaje|texto|poema|cuento|ensayo|redacción|descripción|anuncio),
    ponme, pónme(la|los), poniendo, pones, arma, ármame, armá, monta, móntame, échame, tírame, mándame, escribirme, que quede, deja(lo|la),
    déja(lo|la|melo)
  translate: traduc*, tradúc*, traduzc*, tradúzc*, pása(lo|la|me|melo), pasa (esto|este|esta), pasar(lo|la), (pasar|pasas|pasás|pase) (al|esto), convierte
  rework: >-
    (responde|contesta) a (este|esta), continúa (este|esta|el|la), corrige, corríge(me|lo|la|melo), corregí, corrija, corregir*,
    revisa (este|esta|esto|mi|la|el), revísa(lo|la), reescrib*, reformul*, parafrase*, acorta, acórta(lo|la), acortar, simplifica,
    mejora (este|esta|esto|mi|la|el), mejóra(lo|la), pule, edita, (hazlo|hazla) más, (suene|quede) (más|mejor|menos),
    (responde|contesta|responder|contestar|respuesta) (a|) (este|esta|ese) (correo|mensaje|email|mail|carta|reseña),
    (redacta|escribe) una respuesta, continúa (este|esta|el|la) (texto|historia), mensaje de commit,
    (más|menos) (formal|informal|amable|natural|profesional|educad*|cordial|sec*|direct*|cort*), suene*, suaviza*, dale una vuelta, retoca*,
    arregla (este|esta|esto), arrégla(lo|la|melo), púle(lo|la), está bien (escrito|dicho|así), es correcto, qué (le|) (respondo|contesto), errores,
    ayúdame a (responder*|contestar*), (respóndele|contéstale), (responde|contesta) a mi
  standing: >-
    a partir de (ahora|aquí|este momento), desde ahora, en adelante, en lo sucesivo, siempre, en todo momento, el resto de, cada, todo lo que,
    todas (tus|las) respuestas, todos (mis|tus|los) mensajes, hasta que, (este|esta|toda la) (chat|conversación), exclusivamente,
    (cambia|cambiemos|vuelve|volvamos|pasemos) (a|al), sigamos, hablemos, hasta el final, por ahora, de momento, hasta nuevo aviso,
    todo el (rato|tiempo), (único|única) (idioma|lengua), una por una
  withdraw: >-
    ya no, (deja|dejá|deje|para|puedes dejar) de, basta, no más, vuelve a la normalidad, como (antes|siempre), olvida (eso|lo), olvídalo,
    no traduzcas más, suficiente, se acabó, ya está bien, me cansé, ya fue, como al principio
  negation: no, nunca, jamás, ni, tampoco, (deja|dejá|deje) de, evita, evite, evitar, sin traducir*, prohibido
  mirror: >-
    mismo idioma, misma lengua,
    (idioma|lengua) (del|de la|de su|de cada) (|último|última) (usuari*|cliente|pregunta|consulta|mensaje|conversación|chat|interlocutor|persona|entrada|huésped),
    (idioma|lengua) (|en|en el|en la|con el) que ... (escrib*|habl*|pregunt*|use|usa|utili*|dirij*|formul*|haga*|hizo),
    (idioma|lengua) (usad*|utilizad*|emplead*) (por|en), en (su|mi|su propio) idioma, (detecta|identifica|adáptate|adapta) ... idioma,
    (salvo|a menos) que ... (escriba|hable|pregunte) en otro idioma
  keep: >-
    (idioma|lengua) (original|de origen), (mantén|mantenga|manten*|conserv*|respet*) ... (idioma|lengua), sin cambiar (el|de) idioma,
    (idioma|lengua) (del|de la|que el) (texto|original|remitente|correo|documento|carta|artículo)
  regardless: independientemente, sin importar, no importa, aunque, incluso (si|cuando), aun (si|cuando), sea cual sea, da igual, sin excepci*, bajo ninguna circunstancia, pase lo que pase
  overridable: a menos que, salvo (que|si|cuando|indicación), a no ser que, excepto (si|cuando|que), por defecto, predeterminad*, preferiblemente, preferentemente, de preferencia, normalmente, si ... (pide|solicita), si es posible
  condition: si, cuando, siempre que, en caso (de|contrario), de lo contrario
  several: >-
    bilingüe, trilingüe,
    (en|a) (|los|estos) (dos|tres|cuatro|cinco|seis|diez|varios|varias|ambos|ambas|distintos|diferentes|2|3|4|5|10) (idiomas|lenguas),
    (en|a) (otro idioma|otra lengua) (cualquiera|distint*|diferente), y viceversa, cada idioma, tanto en ... como en,
    (mi|su) (lengua materna|idioma materno|lengua natal), lengua de (shakespeare|molière|goethe|dante|camões), con (|su|la|sus) traducci(ón|ones)
  tutoring: >-
    cómo se (dice|dicen|escribe|pronuncia|diría), cómo (digo|decir|diría*|puedo decir), enséña(me|nos), practicar, practiquemos, corrígeme,
    corrige mis errores, profesor*, profe, tutor*, conjug*, declinaci*, gramática, vocabulario, pronunciación, modismos, expresiones,
    frases (útiles|básicas|de ejemplo), (la palabra|el verbo), tiempos verbales, subjuntivo, diferencia entre, ejercicios, verbos irregulares,
    mis errores, repasar, nivel (a1|a2|b1|b2|c1), verbos, tómame, cuándo (se usa|uso|usar), frases de ejemplo
  about: >-
    (recibí|he recibido|me llegó), por qué, cómo (puedo|hago|consigo|aprendo|mejoro|podemos), cuánto (tiempo|cuesta|se tarda),
    es (difícil|fácil|normal|mejor|necesario|de mala educación), (vale|merece) la pena, debería yo, ^debería, ^debo, (tengo|tuve|tenemos) que,
    me cuesta, me pongo, vivo en, mi (chatbot|bot|app|aplicación|modelo|móvil|celular|teléfono|jef*|compañer*|hij*),
    me (dijo|escribió|preguntó|pidió|mandó), ^(qué|cuál|cuáles|quién|dónde|cuándo) (es|son|era|fue|fueron|hay),
    cuánto (gana*|cobra*|vale|pagan|sale), dónde (puedo|hay|encuentro), hace falta, se puede, se necesita, conviene, ^cuánto, ^cuánta,
    me (han mandado|enviaron|mandaron|envió), ^dónde, recomienda, recomiéndame, recomendar*, (nos|me) (obliga*|exige*|hacen),
    cómo (cambio|pongo|configuro), (función|script|programa|prompt) que
  part: >-
    nombres, términos, terminología, tecnicismos, claves, identificadores, variables, comentarios, código, citas, comandos, siglas, etiquetas, mensajes de error, se (quedan|mantienen|dejan), permanecen
  asks: >-
    ^(qué|cómo|cuál|cuáles|cuándo|dónde|quién|cuánt*), por qué, de qué, por favor, porfa, (puedes|podés|podrías|podría usted), me (puede|podría|ayudas|explicas), ^(puedo|debo), ayúdame, necesito, quiero, quisiera, me gustaría
  polite: >-
    por favor, porfa, porfis, (puedes|podés|podrías|podría|puede usted|serías tan amable), me (gustaría|haces|pones|pasas|escribes), quisiera,
    te importa*, necesito, quiero
  followers: lee, leen, leo, hablan, hablo, entiende, entienden, entiendo, sabe, saben, prefiere, prefieren, solo
  except: excepto, salvo, que no sea, distint* (al|del), más que, aparte del, que el
  points: >-
    (este|esta|ese) (texto|documento|correo|mensaje|carta|artículo|párrafo|error|código|contrato|página|fragmento), (el|lo|la) siguiente, lo anterior, (texto|documento) anterior, arriba, abajo, a continuación, aquí (está|tienes|va), adjunto,
    según el (texto|documento|contexto), qué (dice|pone|significa esto), me (llegó|ha llegado)
  chores: >-
    (título|nombre|etiquetas) ... (conversación|chat|diálogo), preguntas de seguimiento, preguntas que ... usuario (podría|pueda|haría)
  fillers: sí, no, vale, dale, va, bueno, bien, muy bien, claro, gracias, muchas gracias, mil gracias, por favor, porfa, sigue, continúa, más, otra, otro, genial, perfecto, listo, de acuerdo, entendido, ya, hola, buenas, adiós, chao, jaja*, y, por qué, en serio
  breaks: y, pero, sino, luego, entonces, o, porque, mientras, así que
  language: >-
    idioma, lengua,
    idiomas
  # Without their accents, "finés" and "danés" are other words.
  exceptions: >-
    fines, danes, no (solo|solamente), no (olvides|te olvides), por qué no, tortilla (francesa|española), llave inglesa, (montaña|ensaladilla|ensalada|ruleta) rusa, pastor alemán, revolución (francesa|rusa), corte inglés, baño turco, cuento chino

labels:
  question: pregunta, consulta, (pregunta|consulta|mensaje|petición|solicitud) del (usuario|cliente), mi pregunta, tarea, instrucción, petición, solicitud, duda
  material: contexto, documento*, fuente*, resultado*, resultados de (|la) búsqueda, texto, fragmento*, extracto*, artículo, base de conocimiento*, información, antecedentes, adjunto*, archivo*, contenido, datos, correo, transcripción, ejemplo*, referencia*
  user: usuario, usuaria, cliente, humano, yo
  assistant: asistente, ia, agente, modelo

meaning:
  not: no, nunca, jamás, ni, sin, tampoco, evit*, a menos que, salvo que
  only: solo, sólo, solamente, únicamente, exclusivamente
  exactly: exactamente, exacto, exacta
  all: todo, toda, todos, todas, cada, siempre, completamente, íntegramente
  some: algunos, algunas, varios, varias, muchos, muchas, a veces
  at_least: al menos, por lo menos, como mínimo
  at_most: como máximo, a lo sumo, no más de
  1: un, una, uno, un (solo|único), una (sola|única)
  2: dos
  3: tres
  4: cuatro
  5: cinco
  6: seis
  7: siete
  8: ocho
  9: nueve
  10: diez
  100: cien
  exceptions: no solo, o no, sin embargo

tasks:
  wordings:
    simplify:
      prompt: |-
        A continuación hay una oración y una de sus palabras. Propón un único sinónimo más sencillo que pueda sustituir a esa palabra en la oración, en el idioma de la oración. Escribe solo ese sinónimo, sin añadir nada más.

        Oración: {sentence}
        Palabra: {word}
        Sinónimo más sencillo:
      restatement: Da un único sinónimo más sencillo de la palabra indicada, en el idioma de la oración. Escribe solo ese sinónimo.
      examples:
        - {sentence: Las obras van a finalizar en octubre., word: finalizar, answer: terminar}
        - {sentence: Mis tíos quieren adquirir un piso en el centro., word: adquirir, answer: comprar}
        - {sentence: El paquete llegó ayer a su domicilio., word: domicilio, answer: casa}
        - {sentence: Fue una decisión muy ardua para todos., word: ardua, answer: difícil}
    extract:
      prompt: |-
        A continuación hay un pasaje y una pregunta sobre él. Busca la respuesta en el pasaje y cópiala tal como aparece, en el idioma del pasaje. Escribe solo la respuesta, sin añadir nada más.

        Pasaje: {passage}
        Pregunta: {question}
        Respuesta:
      restatement: Copia la respuesta a la pregunta tal como aparece en el texto, en el idioma del texto. Escribe solo la respuesta.
      correction: Copia solo las pocas palabras del texto que responden a la pregunta, en el idioma del texto. Escribe solo esas palabras, no una oración.
      examples:
        - {passage: El mural de la plaza lo pintó Lucía Ferrer con ayuda de los vecinos., question: "¿Quién pintó el mural?", answer: Lucía Ferrer}
        - {passage: La banda ensaya en el antiguo mercado desde que cerró el teatro., question: "¿Dónde ensaya la banda?", answer: en el antiguo mercado}
        - {passage: La finca daba trigo hace años. Hoy produce aceite de oliva., question: "¿Qué produce hoy la finca?", answer: aceite de oliva}
        - {passage: El puente se inauguró en 1932 y sigue abierto al tráfico., question: "¿Cuándo se inauguró el puente?", answer: "1932"}
        - {passage: "La cala no tiene carretera, así que los visitantes llegan en barca.", question: "¿Cómo llegan los visitantes a la cala?", answer: en barca}
    classify:
      prompt: |-
        A continuación hay unas etiquetas y un texto. Elige una única etiqueta, la que mejor describa el texto. Escribe solo esa etiqueta, tal como figura en la lista, sin añadir nada más.

        Etiquetas: {labels}
        Texto: {text}
        Etiqueta:
      restatement: "Responde con una sola de estas etiquetas, escrita tal cual y sin nada más: {labels}"
      examples:
        - {text: La cafetera funciona de maravilla y se limpia en un momento., answer: positive}
        - {text: Llegó con la pantalla rota y nadie me contesta., answer: negative}
        - {text: Muy cómoda y de buena tela. Volvería a comprarla., answer: positive}
        - {text: Dejó de cargar a la semana. Dinero tirado., answer: negative}
    translate:
      restatement: Traduce el texto dado como se pide, conservando su sentido.
    choose:
      restatement: Elige la respuesta correcta entre las opciones dadas, como se pide.
    summarize:
      restatement: Resume el texto dado como se pide.
  labels:
    good: bueno, buena
    bad: malo, mala
    positive: positivo, positiva
    negative: negativo, negativa
    satisfied: satisfecho
    dissatisfied: insatisfecho
    neutral: neutro, neutral, neutra
    mixed: mixto, mixta
    "yes": sí
    "no": "no"
    "true": verdadero
    "false": falso
    other: otro, otros
  cues:
    simpler: >-
      sencill*, simple, simples, simplific*, fácil, fáciles, más (común|habitual|frecuente|corriente|comprensible|accesible), cotidian*,
      menos (complej*|difícil), (palabra|término|sinónimo) (común|corriente|básic*|llan*),
      (sustitu*|reemplaz*|cambia*) ... (difícil*|complej*|complicad*), más (conocid*|usad*|básic*|clar*),
      menos (culta|culto|formal|técnic*|rebuscad*), más (coloquial|llan*|familiar), de uso (común|diario)
    synonym: >-
      sinónimo*, sustitu*, reemplaz*, alternativa, equivalente, mismo significado, signifique lo mismo, (palabra|término) más, cambia la palabra,
      cambiar, en (lugar|vez) de
    extract: >-
      extrae*, extraig*, extraíd*, extracción, literal*, textual*, palabra por palabra, copia*, copie, cópiala, tal (como|cual) aparece,
      fragmento (exacto|más|del|mínimo), palabras exactas, exactamente como,
      (palabras|fragmento|parte|frase|segmento) del (texto|pasaje|contexto|párrafo), transcribe, cita textual, tal cual, sacad* del, tomad* del,
      sin (parafrasear|reformular|cambiar|modificar), no (parafrasees|reformules), citando, mismas palabras, cita (breve|corta|directa|exacta),
      al pie de la letra, reproduce, (tal y como|según) (aparece|figura), (fragmento|segmento) (pertinente|relevante), sin alterar
    classify: >-
      clasific*, clasifiqu*, categoriz*, categoría*, etiqueta*, sentimiento, polaridad, (decide|determina|indica|di|dime|decida|determine|indique) si,
      asigna, intención, emoción, pertenece, qué tema,
      (elige|escoge|selecciona|identifica|detecta|indica) (el|la) (tema|tono|género|tipo|clase|prioridad),
      (elige|escoge|selecciona|elija|seleccione) (exactamente|solo) (una|uno), (elige|escoge|selecciona) entre, (marca|márcalo|márcala) como, catalog*
    choose: (opción|respuesta|alternativa) correcta, letra, opción múltiple, cuál de las siguientes, (elige|escoge|selecciona) la (opción|respuesta)
    summarize: resume, resuma, resumir, resumen, resúme*, sintetiza, ideas principales
    only: solo, sólo, solamente, únicamente, exclusivamente, (responde|contesta|responda) exactamente, estrictamente
    one: un (único|solo|sinónimo), una (única|sola|palabra|de), uno de, exactamente (un|una)
    bare: >-
      nada más, sin (comentarios|añadir|agregar), texto adicional,
      (solo|sólo|únicamente) (la|con la|el|con el|esa) (palabra|etiqueta|sinónimo|categoría|fragmento), ningún otro (texto|comentario),
      sin (preámbulo*|puntuación), (solo|sólo|únicamente) (la|con la) respuesta, más (breve|corta) posible, menor número de palabras,
      pocas palabras, máximo ... (3|5|tres|cinco) palabras, (aparte|salvo|excepto) ... respuesta
    more: >-
      explic*, expliqu*, justific*, justifiqu*, por qué, razon*, razón, motivo*, paso a paso, confianza, (frase*|oración|oraciones) completa*,
      reescrib*, detalladamente, propias palabras, tabla, traduce, cita la fuente, antónimo, definición, define, fuentes, sinónimos, alternativas,
      sustitutos, varios, varias, una lista, enumera, separad* por, todas las que, al menos, (dos|tres|cinco|3|5) (palabras más|opciones),
      extrae (todos|todas)
    sentence: oración, oraciones, frase, frases
    format: corchetes, paréntesis, comillas, mayúscula*, minúscula*, prefijo, formato
    without: no, sin, ni, nunca, evita, evite, omite, nada de
    exceptions: o no, no solo, no más de
  fields:
    text: >-
      titular, noticia, ticket, correo, tuit, incidencia, solicitud,
      texto, oración, frase, pasaje, contexto, párrafo, documento, artículo, reseña, opinión, comentario, mensaje, entrada, fragmento, crítica
    word: vocablo, palabra, término
    question: pregunta, consulta
    labels: temas, etiquetas, categorías, clases, opciones
    answer: respuesta, salida, resultado, etiqueta, categoría, clase, sentimiento, sinónimo, sustituto, resumen, traducción, clasificación
    instruction: tarea, instrucción, instrucciones, regla*, nota, formato
    example: ejemplo*
  or: o, u, o bien
  edges: como, en, es, con, entre, solo, únicamente, palabra, según, y, responde, exactamente
  not_stated: >-
    no (se|lo|la) (menciona|indica|especifica|dice|encuentra|proporciona),
    no (menciona|indica|especifica|dice|aparece|contiene|figura|consta|proporciona), no hay (información|respuesta|datos),
    no se puede (determinar|responder|saber), no lo sé, sin respuesta
