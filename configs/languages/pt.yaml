# Português, do Brasil e de Portugal. Model-written; docs/language-packs.md describes every key.
steering:
  inferred:
    reminder: Responda em português, a não ser que a conversa peça outro idioma.
    firm: A não ser que a conversa peça outro idioma, responda inteiramente em português, sem palavras de outros idiomas, mas mantenha como estão o código, os nomes e o formato pedido.
  requested:
    reminder: Responda em português.
    firm: Responda inteiramente em português, sem palavras de outros idiomas, mas mantenha como estão o código, os nomes e o formato pedido.

reasoning: Certo, vou raciocinar em português. Primeiro

refusals: >-
  desculp, sinto muito, lamento, infelizmente, não posso, não consigo

words: >-
  o, a, os, as, um, uma, de, do, da, dos, das, em, no, na, nos, nas, num, numa, ao, aos, à, às, por, pelo, pela, para, pra, com, sem, sobre, entre, até, desde,
  e, ou, mas, porém, que, porque, embora, se, como, quando, onde, enquanto, pois, nem, qual, quais, quem, quanto,
  eu, tu, você, vocês, ele, ela, nós, eles, elas, me, te, lhe, meu, minha, seu, sua, seus, suas, nosso, este, esta, isto, esse, essa, isso,
  é, são, sou, foi, ser, está, estão, estou, há, tem, têm, tenho, ter, pode, posso, podem, deve, vai, faz,
  não, muito, mais, menos, também, já, ainda, assim, aqui, agora, sempre, nunca, só, tudo, todo, todos, cada, outro, outra, mesmo, algum, nada, então, depois, antes, além, qualquer

adjectives: after

names:
  ar: árabe
  cs: tcheco, tcheca, checo, checa
  de: alemão, alemã
  en: inglês, inglesa, inglés, ingleses, inglesas
  es: espanhol, espanhola, castelhano
  fi: finlandês, finlandesa
  fr: francês, francesa
  hi: hindi, híndi
  id: indonésio, língua indonésia
  is: islandês, islandesa
  it: italiano, italiana
  ja: japonês, japonesa
  ko: coreano, coreana
  nl: holandês, holandesa, neerlandês, neerlandesa
  pl: polonês, polonesa, polaco, polaca
  pt: português, portuguesa, pt-br, ptbr, pt-pt
  ru: russo, russa
  sv: sueco, sueca
  th: tailandês, tailandesa
  tr: turco, turca
  uk: ucraniano, ucraniana
  vi: vietnamita
  zh: chinês, chinesa, mandarim, chinês mandarim
  zh-Hans: (chinês|mandarim) simplificado, caracteres (chineses|) simplificados
  zh-Hant: (chinês|mandarim) tradicional, caracteres (chineses|) tradicionais
  bg: búlgaro
  ca: catalão
  da: dinamarquês
  el: grego, grega
  fa: persa
  he: hebraico
  hu: húngaro
  la: latim
  ms: malaio
  nb: norueguês
  ro: romeno
  sk: eslovaco
  yue: cantonês
  other: galego, mirandês, crioulo, tupi, guarani, tétum, quimbundo, iorubá, grego antigo, inglês antigo, sânscrito, portunhol, élfico

frames:
  request: >-
    ^(mantenha|mantém) ... (resposta|respostas) em {},
    (pode|podia|poderia|dá para) ser em {},
    ^(use|usa|utilize|utiliza|usar|utilizar|fale|fala) (|o|só|apenas|somente|sempre|apenas o|somente o|sempre o) {},
    (por favor|sempre|agora|só) (use|utilize|fale) (|o) {}, (use|utilize) (|sempre) (o idioma|a língua) {},
    (você deve|deves) (usar|utilizar|falar) (|o|sempre|apenas) {}, ^(|em) {} (por favor|pfv|pf|pfvr|sff|se faz favor|por gentileza),
    por favor em {}$, ^(|e|mas|agora|e agora|melhor|só|apenas|somente|sempre|tudo|de novo) em {}$, ^(só|apenas|somente) {}$,
    ^em {} (agora|mesmo|desta vez|dessa vez),
    (mude|muda|troque|troca|volte|volta|vamos mudar|vamos voltar) (|o idioma|de idioma|a língua) (para|para o|pro|pra|ao) {},
    (continue|continua|continuemos|vamos continuar|siga|prossiga) em {}, (idioma|língua): {},
    (idioma|língua) (de|da|das) (resposta*|saída|destino|trabalho) ... {}, (idioma|língua) (padrão|preferid*|predefinid*) ... {},
    seu idioma ... {}, prefiro (|o|em) {}$, só (falo|entendo|sei|leio|percebo) {}, (quero|preciso|queria) (|isso|disso|isto|tudo) em {},
    que seja em {}, ^não em ... (mas|e sim|mas sim) em {}, ^(|eu) prefiro (|o) {} (para|até|daqui|a partir),
    (idioma|língua) (alvo|de chegada) ... {}, (idioma|língua) (de|da|das) (resposta*|saída|destino|chegada): {},
    (idioma|língua) (alvo|padrão|preferid*): {}, (tem|têm) (que|de) (ser|estar|vir) em {}, (deve|precisa) (ser|estar|vir) em {},
    (eu disse|pedi) (|em) {}
  in: >-
    em {}, no idioma {}, (em|na) língua {}, em (bom|um|perfeito) {}, num {}, (usando|utilizando) (|o|o idioma|a língua) {}, (versão|tradução) {},
    (ser|estar|seja|sejam|esteja|estejam) (|sempre) (escrit*|redigid*|dad*) em {},
    (escreva|escreve|crie|gere|faça) ... (músicas|canções|legendas|entrevista*|de emprego) em {}
  into: >-
    (para|pra|pro|ao|p) {}, (para|pra|p) o {}, (para o|pro) idioma {}, (para|pra) (|a) língua {}, para um {}
  source: >-
    (do|de) {}, (do idioma|da língua) {}, (está|estão|estava|estavam|tá|veio|vem|chegou) (|escrit*) em {}, (pode|podem) (estar|vir) em {},
    (^|traduza|traduz|traduzir|tradução|tradutor) {} (para|pra|pro),
    (idioma|língua) (de origem|de partida|de entrada|original): {}, (texto|frase|palavra|expressão) {}
  refused: >-
    (não|nunca|jamais|nem|não mais) em {}, (sem|nada de|chega de|exceto|não) {}, (em vez|ao invés|no lugar) (de|do|de em) {}, ^(|em) {} não$,
    não (falo|entendo|sei|leio|percebo|domino|compreendo) (|bem|nada de|muito|muito bem) (|o) {}, (esquece|esqueça|evite|evita|pare com|para com) (|o) {},
    meu {} (é|não é|está|tá) ... (ruim|mau|bom|fraco|péssimo|básico|enferrujado), não (use|uses|usa|utilize|usar|utilizar) (|o) {}
  topic: >-
    (aprend*|estud*|ensin*|domin*) (|o) {}, (aula*|curso*|nível|prova|exame|professor*) de {},
    (fluente|fluência|proficiência|licenciatura|aulas|cursos|ruim|dificuldade) em {},
    (escritos|escritas|publicad*|falad*|cantad*|dublad*|dobrad*|legendad*|ministrad*|disponíve*|pensar|sonhar) em {},
    (ele|ela|bot|chatbot|modelo) (|só|sempre|me) (responde|fala|escreve) em {},
    (fica|continua|vive) (respondendo|falando|escrevendo|a responder) em {}, (respondeu|respondem|escreveu|escrevem|falou|falam) em {},
    (livros|romances|filmes|séries|músicas|canções|podcasts|legendas|entrevista*|reuniões|vídeos|de emprego) em {},
    (livro|romance|obra|foi) (escrito|escrita) em {}, (sobre|entre) (|o) {}, (nota*|reprov*|mal) em {},
    (importância|história|origem|papel|futuro|uso) (do|da língua) {}, (medo|vergonha|aprender) (de|a) (falar|escrever) em {}

cues:
  reply: >-
    (pode|poderia|podes) me, responda, responde, respondas, respondes, responder, responderá, respondendo, resposta, respostas, explique, explica,
    expliques, explicas, explicar, explicação, descreva, descreve, descrever, diga, me (diz|dizer|conta|conte|dá|dê|dar|passa|passe),
    (diz|dizer|conta|conte|dá|dê)-me, fale, fala, fales, falar, converse, conversa comigo, conversar, comunique, forneça, fornecer, liste, lista,
    cite, enumere, resuma, resume, resumir, resumo, repita, repete, repetir, mostre, mostra, apresente, compare, analise, recomende, sugira,
    defina, indique, retorne, devolva, saída, a mesma coisa, o mesmo, de novo, novamente, outra vez, refaça, me (ajude|ajuda), (ajude|ajuda)-me,
    atenda, interaja, manda, mande, respondesse*, explicasse*, falasse*, pontos (principais|chave), extraia, extrai, do que se trata, detalhe,
    esclareça, esclarece, exponha, atendimento, comunicação, não (entendi|entendo|percebi|percebo), dá uma olhada, (olha|vê|veja) (isso|se),
    classifique
  write: >-
    (preciso de|precisava de|queria) ... (carta|email|mensagem|texto|anúncio|descrição|legenda), escreva, escreve, escrevas, escrever,
    escrevê-(lo|la), redija, redige, redigir, crie, cria, criar, gere, gera, gerar, elabore, elabora, prepare, prepara, componha, produza, monte,
    formule, invente, faça, faz, fazer, coloque, coloca, ponha, põe, bota, reescrev*,
    (preciso de|quero|queria|gostaria de) (um|uma) (carta|e-mail|email|mensagem|texto|poema|conto|redação|descrição|anúncio), escrevesse*, monta,
    bola, joga, jogue, deixa (isso|isto|ele), arranja, rascunh*
  translate: traduz*, tradução, traduções, tradutor*, (passe|passa|passar) (isso|isto|este|esse|esta|essa|o texto|para|pro|pra), verta, converta
  rework: >-
    responda (a|) (este|esta|esse|essa), continue (este|esta|esse|essa), corrija, corrige, corrigir, revise, revisa, revisar, reveja, revê,
    reescrev*, reformul*, parafrase*, encurt*, simplifique, simplifica, (melhore|melhora|melhorar) (este|esse|esta|essa|isso|o|a|meu|minha),
    aprimore, (deixe|deixa|deixar|torne|torna) ... (mais|menos), verifi* ... (gramática|ortografia|erros),
    (responda|responde|responder|resposta) (|a|para) (este|esse|esta|essa) (e-mail|email|mensagem|carta|convite|avaliação),
    (escreva|redija) uma resposta, continue (este|esse|esta|essa|o|a) (texto|história), mensagem de commit,
    (mais|menos) (formal|informal|educad*|natural|profissional|simpátic*|sec*|diret*|curt*|gentil), soe, soar, suaviz*, ajeit*,
    arrum(a|e) (isso|esse|este|essa), dá um (tapa|jeito), retoc*, (está|tá) (certo|correto), (o que|como) (|eu) respondo, erros,
    (me ajud*|ajuda-me) a responder, (responda|responde) (ao meu|à minha|meu|minha)
  standing: >-
    a partir (de agora|daqui|deste momento), em diante, daqui (para|pra) (|a) frente, doravante, sempre, (pelo|no|o) (resto|restante), cada,
    tudo (|o) que, todas as (|suas|tuas) respostas, todas as (|minhas) mensagens, até (que|eu), (nesta|nessa|desta|dessa|toda a) conversa,
    (neste|nesse) chat, exclusivamente, (mude|muda|volte|volta|troque) (para|pro|pra|ao|a), vamos (falar|conversar|continuar),
    até (o|ao) (fim|final), por enquanto, o tempo todo, (único idioma|única língua), uma (por|de cada) vez
  withdraw: >-
    (pare|parar|deixe|deixa) de, ^para de, não ... mais, já não, chega de, ao normal, como antes, (esquece|esqueça) (isso|o que),
    deixa (pra|para) lá, cansei, já deu, basta, acabou, chega, como no (início|começo)
  negation: não, nunca, jamais, nem, (pare|parar|deixe) de, ^para de, evite, evita, evitar, sem traduzir, proibido, escusas de
  mirror: >-
    mesmo idioma, mesma língua,
    (idioma|língua) (do|da|de cada) (|último|última) (usuári*|utilizador*|cliente|pergunta|consulta|mensagem|conversa|chat|interlocutor|pessoa|entrada|hóspede),
    (idioma|língua) (em que|no qual|na qual), (idioma|língua) que ... (us*|utiliz*|escrev*|fal*), (idioma|língua) (usad*|utilizad*) (pel*|na|no),
    (no seu|no meu) idioma, (na sua|na minha) língua, (idioma|língua) del(e|a|es), (detecte|identifique|adapte) ... (idioma|língua),
    (a menos que|a não ser que|salvo se) ... (escreva|escrever|fale|falar) em (outro idioma|outra língua)
  keep: >-
    (idioma|língua) (original|de origem), (mantenha|mantém|manter|mantendo|preserv*|conserv*) ... (idioma|língua), sem (mudar|alterar) (o idioma|a língua), (idioma|língua) (do|da) (texto|original|remetente|e-mail|documento|carta|artigo)
  regardless: independentemente, independente (do|da|de), não importa, mesmo (que|se|quando), ainda que, seja qual for, qualquer que seja, sem exceç*, em hipótese alguma
  overridable: a menos que, a não ser que, salvo (se|quando|indicação|pedido), exceto (se|quando), por (padrão|defeito|omissão), idioma padrão, de preferência, preferencialmente, normalmente, se possível, se ... (pedir|solicitar)
  condition: ^se, se (o|a) (usuári*|utilizador*|cliente|pergunta|mensagem), (só|apenas|somente) se, quando, sempre que, caso, senão
  several: >-
    bilíngue, trilíngue,
    (em|para|nos|nas) (dois|duas|três|quatro|cinco|seis|dez|vários|várias|ambos os|ambas as|diferentes|diversos|2|3|4|5|10) (idiomas|línguas),
    e vice-versa, cada idioma, tanto em ... (quanto|como) em, lado a lado, (minha|sua) língua (materna|nativa),
    língua de (shakespeare|molière|goethe|cervantes|dante), com (|a|sua|a sua) tradução
  tutoring: >-
    como (|é que) se (diz|fala|escreve|pronuncia), como (|eu) (digo|falo|diria|posso dizer), como (dizer|fala|diz), me (ensine|ensina),
    (ensine|ensina)-me, praticar, treinar, me (corrija|corrige), (corrija|corrige)-me, corrija meus, professor*, tutor*, conjug*, declinaç*,
    gramática, vocabulário, pronúncia, expressões, gírias, frases (úteis|básicas), (a palavra|o verbo), tempos verbais, subjuntivo,
    diferença entre, exercícios, verbos irregulares, meus erros, nível (a1|a2|b1|b2|c1), verbos, me test*, quando (usar|se usa|uso),
    frases de exemplo
  about: >-
    recebi, por que, porquê, ^porque, ^pq, como (posso|faço|consigo|aprendo|eu faço), quanto tempo,
    é (difícil|fácil|normal|melhor|necessário|falta de educação), vale a pena, ^devo, eu (devo|deveria), (tenho|tive) (que|de), tenho dificuldade*,
    (moro|vivo) (em|no|na), (meu|minha) (chatbot|bot|app|aplicativo|modelo|celular|telemóvel|chefe|colega|filh*),
    me (disse|escreveu|perguntou|pediu|mandou), ^(qual|quais|quem|onde) (é|são|era|foi|foram), quanto (custa*|ganha*|cobra*|é),
    onde (posso|encontro|tem|dá), é preciso, precisa (saber|falar), compensa, ^quanto, me (mandaram|enviaram|enviou), ^onde, recomend*,
    (me|nos) (obriga*|exige*), como (mudo|troco|coloco|configuro), (função|script|programa|prompt) que
  part: >-
    nomes, termos, terminologia, jargão, chaves, identificadores, variáveis, comentários, código, citações, comandos, siglas, rótulos, mensagens de erro, ficam, permanecem
  asks: >-
    ^(o que|como|qual|quais|quando|onde|quem|quant*|pode|podes|posso|devo), por que, porquê, do que, por favor, pfv, sff, (você|vc) (pode|consegue|sabe), poderia, podias, consegues, me (ajuda|ajude), ajuda-me, preciso, quero, queria, gostaria
  polite: >-
    por (favor|gentileza), pfv, pfvr, sff, se faz favor, (você|vc|tu) (pode|poderia|consegue|podes),
    ^(pode|podes|poderia|podias|consegue|consegues), dá (pra|para) (você|vc|me), gostaria, queria, me (vê|faz|arruma|manda), preciso, quero
  followers: leem, falam, entende, entendem, sabe, prefere, apenas, somente
  except: exceto, além do, que não (|seja) o, diferente do, senão
  points: >-
    (este|esse|esta|essa|deste|desse|neste|nesse) (texto|documento|e-mail|email|mensagem|carta|artigo|trecho|parágrafo|erro|código|contrato|página), seguinte, a seguir, acima, abaixo, aqui está, segue, em anexo, com base (no|na), o que (diz|significa isso), recebi
  chores: >-
    (título|nome|etiquetas|tags) ... (conversa|chat|diálogo), perguntas de (acompanhamento|seguimento), perguntas que ... (usuário|utilizador) (poderia|possa|pode)
  fillers: sim, não, obrigado, obrigada, muito obrigad*, obg, valeu, vlw, beleza, blz, tá, tá bom, certo, claro, por favor, continue, continua, pode, mais, ótimo, perfeito, legal, fixe, show, entendi, isso, oi, olá, bom dia, tchau, kkk*, rs, e, por quê, sério
  breaks: e, mas, porém, depois, então, ou, porque, pois, enquanto
  language: idioma, língua
  exceptions: >-
    não (só|apenas|somente), não (|se|te) esqueça*, por que não, pão francês, (chave|batata) inglesa, molho inglês, (montanha|roleta|salada) russa, pastor alemão, revolução (francesa|russa), banho turco, corte inglês,
    e-mail, e-mails, e-book, e-commerce

labels:
  question: pergunta, consulta, questão, (pergunta|consulta|mensagem|pedido) do (usuário|utilizador|cliente), minha pergunta, tarefa, instrução, solicitação, dúvida
  material: contexto, documento*, fonte*, resultado*, resultados (da|de) (busca|pesquisa), texto, trecho*, excerto*, artigo, base de conhecimento*, informações, anexo*, arquivo*, ficheiro*, conteúdo, dados, transcrição, exemplo*, referência*
  user: usuário, usuária, utilizador*, cliente, humano, eu
  assistant: assistente, ia, atendente, agente, modelo

meaning:
  not: não, nunca, jamais, nem, sem, evit*, a menos que
  only: só, apenas, somente, unicamente, exclusivamente
  exactly: exatamente, exactamente, exato, exata
  all: todo, toda, todos, todas, tudo, cada, sempre, inteiramente, completamente
  some: alguns, algumas, vários, várias, muitos, muitas, às vezes
  at_least: pelo menos, no mínimo
  at_most: no máximo, não mais (de|que)
  1: um, uma, um (só|único), uma (só|única)
  2: dois, duas
  3: três
  4: quatro
  5: cinco
  6: seis
  7: sete
  8: oito
  9: nove
  10: dez
  100: cem
  exceptions: não só, ou não

tasks:
  wordings:
    simplify:
      prompt: |-
        A seguir há uma frase e uma de suas palavras. Dê um único sinônimo mais simples que possa substituir essa palavra na frase, no idioma da frase. Escreva apenas esse sinônimo, sem acrescentar mais nada.

        Frase: {sentence}
        Palavra: {word}
        Sinônimo mais simples:
      restatement: Dê um único sinônimo mais simples para a palavra indicada, no idioma da frase. Escreva apenas esse sinônimo.
      examples:
        - {sentence: Ela vai regressar à cidade no domingo., word: regressar, answer: voltar}
        - {sentence: Os vizinhos vieram auxiliar na mudança., word: auxiliar, answer: ajudar}
        - {sentence: A enfermidade durou duas semanas., word: enfermidade, answer: doença}
        - {sentence: O conserto ficou muito dispendioso., word: dispendioso, answer: caro}
    extract:
      prompt: |-
        A seguir há um trecho e uma pergunta sobre ele. Encontre a resposta no trecho e copie-a exatamente como aparece, no idioma do trecho. Escreva apenas a resposta, sem acrescentar mais nada.

        Trecho: {passage}
        Pergunta: {question}
        Resposta:
      restatement: Copie a resposta à pergunta exatamente como aparece no texto, no idioma do texto. Escreva apenas a resposta.
      correction: Copie apenas as poucas palavras do texto que respondem à pergunta, no idioma do texto. Escreva apenas essas palavras, não uma frase.
      examples:
        - {passage: A escola de música foi criada por Helena Prado e hoje tem duzentos alunos., question: "Quem criou a escola de música?", answer: Helena Prado}
        - {passage: "Aos domingos, a feira acontece na praça da estação.", question: "Onde acontece a feira?", answer: na praça da estação}
        - {passage: A fazenda já criou gado. Hoje cultiva café., question: "O que a fazenda cultiva hoje?", answer: café}
        - {passage: O museu abriu em 1954 e foi ampliado anos depois., question: "Quando o museu abriu?", answer: "1954"}
        - {passage: "Não há estrada até a vila, por isso os médicos chegam de barco.", question: "Como os médicos chegam à vila?", answer: de barco}
    classify:
      prompt: |-
        A seguir há alguns rótulos e um texto. Escolha um único rótulo, o que melhor descreve o texto. Escreva apenas esse rótulo, tal como está na lista, sem acrescentar mais nada.

        Rótulos: {labels}
        Texto: {text}
        Rótulo:
      restatement: "Responda com um único destes rótulos, escrito tal como está e sem mais nada: {labels}"
      examples:
        - {text: Chegou antes do prazo e funciona muito bem. Recomendo., answer: positive}
        - {text: Parou de funcionar na primeira semana. Péssimo., answer: negative}
        - {text: "Tecido macio e tamanho certinho, adorei.", answer: positive}
        - {text: Veio com peças faltando e a loja não responde., answer: negative}
    translate:
      restatement: Traduza o texto fornecido conforme pedido, mantendo o sentido.
    choose:
      restatement: Escolha a resposta correta entre as opções dadas, conforme pedido.
    summarize:
      restatement: Resuma o texto fornecido conforme pedido.
  labels:
    good: bom, boa
    bad: ruim, mau, má
    positive: positivo, positiva
    negative: negativo, negativa
    satisfied: satisfeito
    dissatisfied: insatisfeito
    neutral: neutro, neutra
    mixed: misto
    "yes": sim
    "no": não
    "true": verdadeiro
    "false": falso
    other: outro, outros
  cues:
    simpler: simples, simplifi*, fácil, mais (comum|acessível|usual)
    synonym: sinônimo*, sinónimo*, substitu*, equivalente, mesmo (significado|sentido), (palavra|termo) mais
    extract: >-
      extraia, extrai*, extraíd*, copie, copia*, literal*, palavra por palavra, (exatamente|tal) como aparece, trecho exato, palavras exatas
    classify: classifi*, categori*, rótulo*, rotule, etiqueta*, sentimento, (determine|diga|indique|decida) se
    choose: (alternativa|opção|resposta) correta, letra, múltipla escolha
    summarize: resuma, resume, resumir, resumo, sintetize
    only: apenas, somente, só, unicamente
    one: um (único|só|sinônimo|sinónimo|dos|destes), uma (única|só|palavra|das|destas)
    bare: mais nada, nada mais, (apenas|somente|só) (a|com a) resposta, mais curta possível
    more: >-
      expli*, justifi*, por que, porquê, motivo*, comentários, frase* completa*, reescrev*, detalhadamente, próprias palavras, tabela, traduza,
      sinônimos, sinónimos, vários, várias, uma lista, liste, separad* por, pelo menos, extraia (todos|todas)
    sentence: frase, frases, sentença*, oração
    format: colchetes, parênteses, aspas, maiúscula*, minúscula*, prefixo, formato
    without: não, sem, nem, nenhum*, nunca, evite
  fields:
    text: texto, frase, trecho, contexto, passagem, parágrafo, documento, avaliação, resenha, comentário, mensagem
    word: palavra, termo
    question: pergunta, questão
    labels: rótulos, categorias, opções, alternativas
    answer: resposta, saída, rótulo, categoria, sentimento, sinônimo, sinónimo, resumo, tradução
    instruction: tarefa, instrução, instruções, regra*
    example: exemplo*
  or: ou
  edges: como, em, é, com, entre, apenas, somente, palavra, e
  not_stated: >-
    não (diz|menciona|informa|indica|especifica|contém|consta), não (é|está|foi) (mencionad*|informad*|especificad*|indicad*),
    não há (informaç*|resposta), não é possível (responder|determinar)
