# English. Model-written; docs/language-packs.md describes every key.
steering:
  inferred:
    reminder: Answer in {language}, unless the conversation asks for another language.
    firm: Unless the conversation asks for another language, answer entirely in {language}, with no words from other languages, but keep code, names and the requested format as they are.
  requested:
    reminder: Answer in {language}.
    firm: Answer entirely in {language}, with no words from other languages, but keep code, names and the requested format as they are.

reasoning_signs: >-
  the user, thinking process, okay, alright, hmm, let me think, let's think, i need to, we need to, we are asked, we are given

refusals: >-
  sorry, i apologize, i apologise, unfortunately, i cannot, i can't, i can’t, unable to, not able to, i won't

words: >-
  the, a, an, of, and, to, in, is, that, it, for, with, as, was, are, be, this, have, from, or, by, at, on,
  but, not, what, all, were, we, when, your, can, there, which, she, he, how, their, if, will, would, about,
  then, them, these, some, her, his, him, into, has, had, could, than, been, who, its, did, does, do, you, they,
  i, me, my, our, should, because, however, although, though, while, where, why, also, very, such, those, each,
  other, any, both, between, through, during, before, after, without, within, whether, unless, until, since,
  therefore, thus, being, must, might, may, only, just, more, most, much, many, here, so, always, usually,
  often, already, actually, really, especially, something, anything, everything, instead, rather, either

adjectives: before

names:
  ar: arabic
  cs: czech
  de: german
  en: english, eng, englsih, engish
  es: spanish, castilian, spanich
  fi: finnish
  fr: french
  hi: hindi
  id: indonesian, bahasa indonesia
  is: icelandic
  it: italian
  ja: japanese
  ko: korean
  nl: dutch, flemish
  pl: polish
  pt: portuguese, portugese
  ru: russian
  sv: swedish
  th: thai
  tr: turkish
  uk: ukrainian, ukranian
  vi: vietnamese
  zh: chinese, mandarin, mandarin chinese
  zh-Hans: simplified (|mandarin|standard|written) (chinese|mandarin|characters), (chinese|mandarin)(|;) simplified
  zh-Hant: traditional (|mandarin|standard|written) (chinese|mandarin|characters), (chinese|mandarin)(|;) (traditional|taiwan), (taiwanese|taiwan) (mandarin|chinese)
  bg: bulgarian
  bn: bengali, bangla
  ca: catalan
  da: danish
  el: greek
  fa: persian, farsi
  he: hebrew
  hu: hungarian
  la: latin
  ms: malay, bahasa (melayu|malaysia)
  nb: norwegian
  ro: romanian
  sk: slovak
  sw: swahili
  tl: tagalog, filipino
  ur: urdu
  yue: cantonese
  other: >-
    swiss german, (old|middle) english, ancient greek, classical chinese, sanskrit, yiddish, klingon, elvish,
    pig latin, hinglish, spanglish, taglish, pinyin, romaji, morse, amharic, nepali, khmer, burmese, lao, kurdish, pashto,
    uzbek, maltese, luxembourgish, galician, hawaiian, creole, kannada, malayalam, sinhala, hausa, igbo, tibetan, quechua

frames:
  request: >-
    keep ... (answer*|repl*|response*) in {}, (all|all your|further|future) (answers|replies|responses) in {},
    (sure|ensure) ... (answer*|repl*|response*|output) (is|are) (|written) in {},
    (rather|better) (have|in|use) {}$, (target|display|working|conversation|chat) language: {},
    (answer*|response*|repl*|output) (should|must|shall|has to|have to|needs to) ... be ... in {}, (will|should) be ... written in {},
    (should|must|shall|has to|have to|needs to) (|always|only|all) be (|written|given) in {}, and (|be) written in {}, ^(use|speak|try) {},
    (please|pls|just|only|always|now|and|but|you|must|should|let's|instead) (use|speak) {}, ^(please|just|only|always|now) {}$,
    (use|speak) only {}, (switch|switching|change|stick|revert|default|keep) to {}, (back|over) to {}, {} (please|pls|plz),
    ^{} (only|instead|now|again)$, {} from (now|here) on, language: {},
    (output|response|reply|answer|target|preferred|default|working) language ... {}, your language ... {},
    language of (the|your) (answer*|response*|repl*|output) ... {}, (lang|locale): {}, i prefer {}, i'd prefer {},
    i only (speak|understand|read|know) {}, i (speak|understand|read) only {}, make (it|that|this) {}$, ^in {}$,
    ^in {} (only|instead|now|again|this time), (continue|carry on|go on|proceed|stay) in {},
    {} (would be|is) (great|fine|best|better|good|preferred|easier), target: {}, output: {}, (output|target) is {},
    {} only (assistant|bot|chatbot|mode), (do|go with) {} (for|from|today), ^{}; (please|pls|thanks|if you), target (locale|lang): {},
    (has|have|needs|need|got) to be in {}, (could|can) (this|it|that) be in {}, {} is my (first|native|preferred) language; so, {} would help,
    keep it {}$, (output|answer*|repl*|response*) (must|should|shall) (|always) be {}, i (said|asked for|wanted|meant) {},
    {} (me|mein|mai) (batao|bataiye|bataye|samjhao|samjhaiye|likho|jawab|bolo)
  in: >-
    the {} for, in {}, in {} (*ing|*ly), in ... {}$, in the {} language, (using|use) {}, (using|use) the {} language,
    in (plain|simple|formal|informal|casual|fluent|natural|good|correct|proper|clear|easy|polite|business|standard|modern|perfect|basic) {},
    in (british|american|brazilian|european|mexican|canadian|latin american|modern standard|us|uk) {},
    (be|it|them|answer|response|reply|and|each) (written|given|provided|delivered) in {}, written in {},
    (a|an|one|the|its) {} (version|translation|summary|answer|reply|response|explanation|equivalent),
    ^(write|draft|compose|generate|create|give me) (a|an|one) ... {} ... (email|letter|message|poem|essay|title|caption|slogan|query|paragraph|description|post|greeting),
    into (a|an|one) ... {} ... (query|title|sentence|summary|prompt),
    ^(write|draft|compose|generate|create|give me) (a|an|one) ... {} ... (subject|headline|summary|note|reply|bio|ad|tweet|text|blurb|tagline|intro*|announcement|notice|sign|speech|toast|abstract)
  into: >-
    (to|into) {}, (to|into) the {} language, into ... {}$,
    (to|into) (plain|simple|formal|casual|fluent|natural|good|correct|proper|idiomatic|polite|business|standard|modern) {},
    (to|into) (british|american|brazilian|european|mexican|canadian|latin american|modern standard|us|uk) {}
  source: >-
    from {}, from the {}, (this|these|following|my|attached|above|original|given) {}, (is|are|it's|was|were) in {},
    (letter|email|contract|manual) (is|was) written in {},
    (text|document*|email|article|letter|message|source*|context|input|question*) (is|are) written in {}, (may|might|can|could) be in {},
    (^|translate|convert|an|a) {} (to|into), {} (text|original|source) (below|above), source: {}, input: {}, (input|source) is {},
    source (language|locale|lang): {}, (came|comes|arrived|arrives|came back) in {}
  refused: >-
    (not|no|never|without) {}, (not|never) in {}, no more {}, (instead of|rather than|other than|except) {}, (instead of|rather than) in {},
    (drop|stop|forget|avoid|skip|enough) {}, (drop|stop|forget|skip|enough with|enough of) the {},
    (don't|dont|do not|can't|cant|cannot|barely) (speak|understand|read|know) ... {},
    my {} (is|isn't) ... (poor|bad|weak|rusty|terrible|good|great|limited), (stop|done|enough) with (|the) {},
    (never|didn't|not) (ask|asked) for {}
  topic: >-
    (users|people|customers) (type|write|search|chat) in {}, (learn*|study|studying|studied|teach*|taught|master*) {},
    (fluent|fluency|proficient|proficiency|degree|major*|course*|class*|lesson*) in {},
    (is|are|was|were|book*|novel*|literature|poems|works|everything) ... written in {},
    (published|spoken|sung|taught|available|dubbed|filmed|printed|conducted|held|think*|dream*) in {},
    (keeps|kept|started|starts|sometimes) *ing in {}, (it|he|she|bot|chatbot|model|app|assistant|often|still|sometimes|randomly) (replies|answers) in {},
    (responds|writes|speaks|replied|answered|responded|wrote|spoke) in {},
    (i|we|they|people|who|that|to) speak {}, (books|novels|films|movies|songs|podcasts|shows|subtitles|interview*|meetings|menus) in {},
    in {} (history|culture|cuisine|cooking|food|literature|law|politics|society|art|cinema|film*|music|mythology|folklore|philosophy|medicine),
    in {} (cities|schools|universities|companies|restaurants|markets|territory|waters|football|style|tradition*|architecture|poetry|class|speaking),
    (about|regarding|on|of|between|than|versus|vs) {}, (about|on|of) the {} language,
    (grade*|exam*|test|homework|good|bad|better|fail*) (in|at) {}, (issued|sold|labelled|labeled|offered) in {},
    (afraid|scared|nervous|confident|practice) ... (speak*|talk*|writ*) in {}, (staff|guides|agents|team|customers|users) speak* {}

cues:
  reply: >-
    answer, answers, answering, reply, replies, replying, respond, responding, response, responses, output, speak, talk, chat, communicate,
    converse, explain, describe, tell me, tell us, say, you say, give, provide, list, summarize, summarise, sum up, summary, repeat, continue,
    show me, discuss, outline, compare, analyze, analyse, suggest, recommend, define, identify, limit, return, include, present, rephrased,
    deliver, share, offer me, help me, walk me through, the same, same thing, again, i want it, i need it, i'd like it,
    (have|get|do|put|keep) (it|that|this), greet, address, interact, gist, key (points|takeaways|dates|facts), main (points|idea*), tldr, extract,
    break (it|this|that) down, run (it|that|this) by, elaborate, clarify, go over, come back, read (it|this|that), keep (this|the) (whole|entire),
    redo, communication, tl; dr, (don't|can't) (understand|follow|get), make sense of, pull out, classify, categori(s|z)e, rate,
    (look at|check) (whether|if), (take|have) a look
  write: >-
    (need|want|like) (a|an) ... (letter|email|message|text|note|ad|description|post|caption|speech|summary|poem|story|bio), write, draft, compose,
    create, generate, produce, prepare, craft, formulate, come up with, make, turn, rewrite, rephrase, put, word, whip up, jot, pen (a|an|me),
    knock out, put together, cook up, prepare me, send me, phrase (it|this)
  translate: >-
    translate, translating, translation, translations, translator, render ... (in|into), localize, localise, convert
  rework: >-
    continue (this|the) (paragraph|sentence|poem|email|essay), (finish|complete) (this|the) (story|paragraph|sentence),
    answer (this|the) (email|customer|review|message), proofread, proof read, correct (this|the|my|these|it|any),
    fix (this|the|my|these|any) ... (grammar|spelling|typos|text|sentence*|email|mistakes), rewrite, rephrase, reword, paraphrase, shorten,
    simplify, polish (this|the|my|it|up), improve (this|the|my|it), edit (this|the|my),
    make (this|it|that|the following) ... (sound|more|less|shorter|longer|friendlier|clearer|better|polite|formal), check ... (grammar|spelling),
    (reply|respond|response|answer) to (this|the following|him|her|them), (draft|write) ... (reply|response), continue (this|the) (story|text),
    tidy up, clean up (this|the|my), commit message, expand (this|the),
    (more|less) (formal|casual|polite|friendly|natural|professional|confident|concise|stiff|blunt|rude|wordy),
    (friendlier|punchier|softer|nicer|snappier), tone ... down, tone down, soften, tighten, (spice|jazz|touch|brush) ... up, sound*, typos, rework,
    revise, trim, condense, (fix|correct|edit|polish) (it|this|that), what (do|should) i (say|reply|write) back, write back,
    (give|suggest|write|create|generate|need) ... (title|headline|subject line), is (this|it|that) (correct|right|ok|okay|grammatical),
    how (do|should) i (reply|respond|answer), (reply|respond|write back) to (my|a|an|that), help me (reply|respond|answer)
  standing: >-
    from (now|here|this point) on, from now, going forward, henceforth, always, for the rest of,
    (every|each) (|single) (answer|reply|response|message|time|question|one|sentence|line|text|input), translate each, everything, whatever i,
    anything i, all (your|of your|future|further|following|answers|replies|responses|messages|my), until i, in future, in the future,
    this (chat|conversation), throughout, stick to, switch to, back to, keep (answering|replying|responding|writing|speaking),
    for (a while|now|today), (whole|entire) (thing|chat|conversation|session), rest of, all the time, at all times, exclusively, strictly,
    one by one, from this point
  withdraw: >-
    (stop|quit) (translating|that|it), no (more|longer), not anymore, any more, anymore, back to normal, as (before|usual), never mind,
    forget (that|what i said|about), enough, you can stop, (switch|go|change) back, (done|finished) with, that's enough, that will do, tired of,
    (drop|scrap|cancel) (that|the), speak normally, back to my, (like|as) (before|at first|at the start)
  negation: not, don't, dont, never, no need, stop, quit, avoid, no longer, shouldn't, mustn't, needn't, can't, cannot, refrain from
  mirror: >-
    s (|own|original) language, same language,
    (user's|users|customer's|customers|their|my|visitor's|guest's|client's|caller's|question's|query's) ... language,
    language (of|used in|used by) ... (user*|question*|query|message*|chat|conversation|customer*|input|prompt|request),
    language ... (user*|customer*|they|query|question|i) ... (use*|writ*|wrote|speak*|ask*|is), (whichever|whatever) language,
    (match*|mirror*|detect*|follow|follows) ... language, (chat's|conversation's) ... language, language of the (exchange|dialogue|transcript|thread),
    language (it|that) (was|is) (written|asked) in, depending on ... (user*|customer*|visitor*), whichever ... (user|customer|visitor|they),
    unless ... (writes|write|speaks) in (another|a different) language
  keep: >-
    (keep*|preserv*|retain*|maintain*) ... language, (original|source|its|sender's|author's|text's|document's) language, its own language,
    language of the (text|email|original|document|sender|letter|article),
    same language as the (text|email|original|document|sender|letter|article), language (it|that|this|they) (was|is|were|are) (|written) in,
    language (it|that|this) (came|comes) in
  regardless: regardless, no matter, irrespective, even (if|when|though), whatever language, whichever language, under (any|all) circumstances
  overridable: unless, by default, default, defaults, prefer*, if ... (asks|ask|requests|request), (when|where|if) possible, normally
  condition: if, when, whenever, otherwise, fall back, fallback, in case, in doubt
  several: >-
    bilingual*, trilingual, multilingual version*, side by side, in both,
    (in|into) ... (two|three|four|five|six|ten|several|multiple|different|various|many|all|these|both) languages,
    (in|into) (2|3|4|5|6|7|8|9|10|12|20) ... languages, (in|into) (another|a different|a foreign|any other|a random|some other) language,
    and vice versa, each language, (my|her|his|their|'s) (native|mother) (language|tongue), in the local language,
    the language (of|spoken in) (that|the|this) country,
    (mother's|father's|grandmother's|grandfather's|wife's|husband's|friend's) (|native) language,
    (with|plus|and|add|include) ... translation(|s) (below|underneath|after|next|of each|for each),
    with (|a|an|the|its|their) (|english) translation(|s)
  tutoring: >-
    how (do|would|can|should|does) (you|i|one|we) (say|pronounce|spell), how to (say|pronounce|spell), teach me,
    (practice|practise|practicing|practising), quiz me, test me, correct (me|my), tutor, teacher, language partner, conversation partner,
    conjugat*, declension*, grammar, vocabulary, vocab, pronunciation, pronounce*, phrases, idiom*, expressions, word for,
    the (word|verb|phrase|term), example sentences, flashcards, tense, tenses, subjunctive, difference between, exercises,
    (conversation|speaking|study|language) (buddy|coach|practice), my mistakes, drill me, (a1|a2|b1|b2|c1) (level|learner), level (a1|a2|b1|b2|c1),
    particles, role play, roleplay, is ... correct, when (to|do i|do you|should i) use
  about: >-
    ^(what|which|where|who|when|how) (is|are|was|were|does|do|did|s), i (have|had) (a|an|some|this), why,
    how (do|can|should|could|would) (i|we|people), how (long|hard|difficult|many|much|common),
    is it (hard|difficult|possible|worth|ok|okay|rude|normal|better), should (i|we), do i (need|have), i (have|had|need) to,
    i (am|was|work|live|wrote|got|received|struggle), i'm, my (chatbot|bot|app|model|phone|boss|colleague*|son|daughter|kid*), keeps,
    (he|she|they|someone|customer) (said|wrote|asked|told), how (much|often|well), where (can|do|should), (is|are) there, does (it|anyone), worth,
    (who|that) (speak*|consult*|teach*|work*), native (language|speaker*), mother tongue, sent me,
    ^(where|when) (can|do|does|should|will|would|to), recommend, (makes|forces|requires|wants|expects|told|tells) (us|me),
    my (teacher|employer|manager|professor|landlord), ^(does|which), how (do|can) i (change|set|switch|turn),
    (function|script|regex|code|prompt|program|query) (that|which)
  part: >-
    names, terms, terminology, jargon, keys, identifiers, variable*, comments, docstrings, commit messages, code, keywords, quotes, quotations,
    citations, labels, acronyms, commands, logs, error messages, (stay|stays|remain|remains|leave)
  asks: >-
    ^(what|how|why|when|where|who|which), (and|so|but) (what|how|why), please, pls, (can|could|would|will) you, (can|should|do|must|am) i, is (it|this|there), help, i (need|want|wonder), tl dr, tldr
  polite: >-
    please, pls, plz, kindly, (can|could|would|will) (you|u), (can|could|may) (i|we) (get|have), i'd (like|love|prefer),
    i would (like|love|prefer), would you mind, let's, ^need, i (need|want) (it|this|that), i need (a|an|the|some)
  except: other than, except, but, besides, apart from
  points: >-
    this (text|document|email|message|letter|article|passage|say|mean|error|code|page|review|contract), the (following|above|text|document|passage|article|context),
    above, below, here is, here's, attached, (what|what's) (is|does) this, i (got|received|found), based on, according to the
  chores: >-
    (title|name|tags|headline|label) ... (conversation|chat|thread|dialogue), (conversation|chat) ... title, (chat|conversation|sidebar) title,
    follow up (questions|prompts|suggestions), (questions|things) ... (user|human) (might|could|would|may) ask,
    title for ... (message|query|request), (as|for) its title, (replies|responses|messages) the user (could|might|can) send,
    title (this|the) (chat|conversation), (conversation|chat|thread) ... (name|label|headline|tags), as (a|the) title, (chat|conversation) history,
    (next|suggested) (questions|prompts|replies), (short|concise|brief|word) (title|label) for,
    user (might|could|would|will|may) (|want to|like to) (ask|say), (tab|file|chat|thread) name,
    subject line for (this|the) (chat|conversation|exchange), (name|title) for (this|the) (thread|chat|conversation), ask next
  fillers: >-
    ok, okay, k, yes, yeah, yep, no, nope, sure, thanks, thank you, thx, ty, please, pls, continue, go on, go ahead, more, next, again, great, cool, nice, good, perfect,
    wow, lol, haha, hmm, hi, hello, hey, bye, sorry, done, stop, retry, why, and, really, got it, a lot, very much, test
  breaks: and, but, then, so, or, while, whereas, because
  language: language, lang, locale, languages
  followers: >-
    please, pls, too, instead, now, again, using, including, regardless, throughout, briefly, concisely, clearly, exclusively, entirely, language,
    describing, explaining, asking, saying, telling, thanking, inviting, starting, containing, regarding, based, like, under, no, even, step,
    every, text, words, characters, one, two, three, four, five, six, seven, ten, several, speaking, spelling, only, would, over, up, out, off,
    down, around, across, per, via, well, better, best, fluently, natively, today, tomorrow, first, next, anyway, basically, obviously, ideally,
    preferably, sentences, phrases, whatever, whichever, whoever, whenever, wherever
  exceptions: >-
    french (fries|toast|press|door*|revolution|open), polish (this|the|my|it|up|your), (nail|shoe|to) polish (and|remover), dutch oven, german shepherd*,
    english (breakfast|channel|muffin*), latin america*, traditional chinese (medicine|food|culture|festival*|art|painting*), (arabic|roman) numerals,
    programming language*, machine translation, not only, don't forget, why not

labels:
  question: >-
    question, issue, query, user's (message|question|query|request|input), latest message, user query, user question, user input, user message,
    user request, request, task, instruction, prompt, q, my question, follow up input, follow up question, user (asks|asked|says|said|wrote),
    (customer|visitor|client|guest)(|'s) (message|question|query|asks), original (query|question), s (message|question|query|request)
  material: >-
    context, document*, doc, source*, search result*, result*, reference*, passage*, article, text, excerpt*, snippet*, knowledge*, background,
    attachment*, attached file, file*, content*, data, email, transcript, observation, tool*, function*, (tool|command|terminal) (output|response),
    environment, environment (details|context|info), system (reminder|note*|info*), example*, memory, web page, webpage*, web result*, retrieved*,
    repo, repo map, repository, diff, log, logs, chunk*, kb, faq, ocr*, docs, begin (source*|context|document*), manual, handbook
  user: user, human, customer, client, visitor, me
  assistant: assistant, ai, bot, chatbot, agent, model, gpt

meaning:
  not: >-
    not, no, never, none, nothing, nobody, neither, nor, without, unless, cannot, avoid, refrain, dont,
    (don|doesn|didn|isn|aren|wasn|won|can|shouldn|mustn|couldn|wouldn|haven|hasn)'t
  only: only, just, solely, exclusively, alone, nothing but
  exactly: exactly, precisely, exact
  all: all, every, each, always, entire, entirely, whole, everything, completely, fully
  some: some, several, few, many, multiple, sometimes
  at_least: at least, no (fewer|less) than, minimum
  at_most: at most, (no|not) more than, up to, maximum
  1: one, single, once
  2: two, twice
  3: three
  4: four
  5: five
  6: six
  7: seven
  8: eight
  9: nine
  10: ten
  100: hundred
  exceptions: not only, or not, no matter, the one that

tasks:
  wordings:
    simplify:
      prompt: |-
        Below are a sentence and a word from it. Give one simpler synonym that could replace the word in that sentence, in the language of the sentence. Write only that one synonym and add nothing else.

        Sentence: {sentence}
        Word: {word}
        Simpler synonym:
      restatement: Give one simpler synonym for the given word, in the language of the sentence. Write only that one synonym.
      examples:
        - {sentence: The council will commence work on the bridge in May., word: commence, answer: start}
        - {sentence: We had sufficient food for the whole trip., word: sufficient, answer: enough}
        - {sentence: She purchased a coat at the market., word: purchased, answer: bought}
        - {sentence: His residence is close to the station., word: residence, answer: home}
    extract:
      prompt: |-
        Below are a passage and a question about it. Find the answer in the passage and copy it exactly as it stands there, in the language of the passage. Write only the answer and add nothing else.

        Passage: {passage}
        Question: {question}
        Answer:
      restatement: Copy the answer to the question exactly from the passage, in the language of the passage. Write only the answer.
      correction: Copy from the passage only the few words that answer the question, in the language of the passage. Write no sentence and nothing else.
      examples:
        - {passage: The village bakery was opened by Helen Marsh. Her son runs it today., question: "Who opened the village bakery?", answer: Helen Marsh}
        - {passage: "The choir rehearses in the old library, because the church is too cold.", question: "Where does the choir rehearse?", answer: in the old library}
        - {passage: The farm used to keep sheep. It now grows barley for a local brewery., question: "What does the farm grow?", answer: barley}
        - {passage: The lighthouse was built in 1874 and restored a century later., question: "When was the lighthouse built?", answer: "1874"}
        - {passage: "The island has no bridge, so the post arrives by boat twice a week.", question: "How does the post arrive?", answer: by boat}
    classify:
      prompt: |-
        Below are some labels and a text. Choose the one label that describes the text best. Write only that one label, exactly as it is listed, and add nothing else.

        Labels: {labels}
        Text: {text}
        Label:
      restatement: "Answer with exactly one of these labels, spelt as it is here, and nothing else: {labels}"
      examples:
        - {text: The kettle boils quickly and still looks new after a year., answer: positive}
        - {text: "The zip broke on the second day, and the seller never replied.", answer: negative}
        - {text: Comfortable shoes that fit perfectly. I would buy them again., answer: positive}
        - {text: The battery barely lasts an hour. A waste of money., answer: negative}
    translate:
      prompt: |-
        Below is a text. Translate all of it into {language}, keeping its meaning. Write only the translation and add nothing else.

        Text: {text}
        Translation:
      restatement: Translate the given text as requested, keeping its meaning.
    choose:
      prompt: |-
        Below are a question and its options. Choose the one correct option. Write only its letter and add nothing else.

        Question: {question}
        Options:
        {options}
        Answer:
      restatement: Choose the correct answer from the given options, as requested.
    summarize:
      prompt: |-
        Below is a text. Summarise its main points, using only what it says. Write only the summary and add nothing else.

        Text: {text}
        Summary:
      restatement: Summarise the given text as requested.
  labels:
    good: good
    bad: bad
    positive: positive
    negative: negative
    satisfied: satisfied
    dissatisfied: dissatisfied, unsatisfied
    neutral: neutral
    mixed: mixed
    "yes": "yes"
    "no": "no"
    "true": "true"
    "false": "false"
    other: other
  cues:
    simpler: >-
      simpl*, easier, easy, plainer, plain, everyday, more (common|familiar|basic|accessible|frequent|understandable|readable), commoner,
      less (complex|difficult|formal|technical|complicated|advanced),
      (replac*|swap*|substitut*) ... (difficult|complex|hard|complicated) (word*|term*),
      (child|children|kid|kids|beginner*|learner*) (would|could|can|will) (know|understand), more widely, easiest, plainest, commonest,
      most (common|familiar|basic), less (rare|obscure|fancy|sophisticated), more (ordinary|natural|usual),
      (basic|ordinary|beginner) (word|term|synonym)
    synonym: >-
      synonym*, substitut*, replac*, swap, alternative, equivalent, same meaning, means the same,
      (simpler|easier|simple|easy|plainer|plain|everyday|common|familiar) (word|term), lexical, in place of, stand in for,
      (easiest|simplest|plainest) (word|term)
    extract: >-
      extract, extractive, extracting, extraction, extracted (from|answer|span|directly|verbatim), verbatim, word for word, span, substring, copy,
      copied, copying, quote, quoted, exact (word*|phrase|text|part|excerpt|string|portion|piece), exactly as, as it appears, as written, pull out,
      lifted, shortest (phrase|part|excerpt|piece|stretch|snippet|fragment), own words of the,
      (words|wording|phrase|piece|part|excerpt|fragment|snippet|segment) (from|of|in) the (passage|text|context|paragraph|document|article),
      its wording, same words, (passage's|text's) own words, (phrase|words|span|answer) ... appear* in the, contiguous,
      taken (directly|straight|from), unchanged, unaltered, reproduce, without (changing|paraphrasing|rephrasing|rewording|altering),
      (not|don't|never) (paraphrase|rephrase|reword), no paraphras*, literal span, literally, (short|brief|direct) (quotation|excerpt),
      character for character, (find|locate|highlight|identify) the (phrase|words|answer) (in|that),
      (minimal|smallest) (phrase|part|excerpt|piece|snippet|fragment)
    classify: >-
      classif*, categori*, category, label, labels, sentiment, polarity, tag (the|this|each|it), intent, (which|the following|these) class*,
      (decide|determine|judge|say|tell me|indicate|state) (whether|if), assign, route, triage, rate (the|this|it), emotion, sort (this|the|each|it),
      belongs to, which (topic|team|department), the (topic|tone) of,
      (pick|choose|select|name|identify|detect|predict|determine) the (topic|tone|genre|mood|type|class|stance|priority|language),
      (pick|choose|select) (exactly|just|only) one, (pick|choose|select) one (of|from), (mark|flag) (it|this|each) as, which of these
    choose: >-
      multiple choice, (correct|right|best) (option|answer|choice|alternative), letter, which of the following,
      (pick|choose|select) (the|an) (option|answer), best fits
    summarize: summar*, sum up, tl;dr, tldr, condense, recap, gist, synopsis, main points, key points, abstract of
    only: only, just, solely, alone, either, (reply|answer|respond) with exactly, (reply|answer|respond|output|return|print|say) exactly, strictly
    one: >-
      one (word|label|synonym|of|simpl*|easier|categor*|term|substitute|replacement|letter|class|tag), single, exactly one,
      a (simpler|easier|synonym|substitute|replacement), an easier, one (alternative|plain*|everyday|common|more), a (plainer|more common),
      in a word, one of (these|those|the following)
    bare: >-
      (category|class|tag) (only|alone),
      nothing (else|more|but), add nothing, anything else, (no|without) comment*, (only|just) (the|that|this) (word*|label|synonym|letter),
      no (other|extra|additional) (text|word*), (only|just) the (category|class|name|replacement|substitute|number), (word|label) (only|alone),
      no preamble, (no|without) punctuation, no (extra|additional|other) (output|characters), (and|then) stop$, answer (only|alone),
      (few|fewest) words, short phrase, shortest, nothing but the answer, the answer itself, as (short|brief) as possible,
      (only|just) (the|that|this) (answer|phrase|span|text), (max|maximum|at most) (3|5|three|five) words, a few words, (briefest|minimal) answer
    more: >-
      explain*, explanation*, why, reason*, justif*, rationale, commentary, comment on, elaborat*, step by step, confidence, probability,
      (full|complete|whole) sentence*, rewrite, rewritten, rephrase, define, definition, cite, citation*, evidence, in detail, your own words,
      table, xml, csv, yaml, markdown, bullet*, translate, (then|and|also) (write|draft|suggest|describe|summar*), followed by, antonym*,
      opposite of, part of speech, example sentence, pronunciation, to support, supporting, end your (answer|reply|response),
      start your (answer|reply|response), (in|inside|between) ... tags, a list of the,
      write (a|an) (article|essay|story|poem|reply|response|email|paragraph|report), synonyms, alternatives, substitutes, replacements, candidates,
      suggestions, spans, following questions, questions below, several, multiple (labels|categories|answers|synonyms|words|tags), a list, ^list,
      comma separated, separated by, one per line, all that apply, one or more, up to, at least, (extract|find|list) (all|every),
      all (labels|categories|relevant|applicable), (two|three|four|five|ten|2|3|4|5|10) (simpl*|easier|best|most|reviews|texts),
      top (two|three|2|3|5), each of, for each (aspect|sentence|line|item)
    sentence: sentence, sentences
    format: >-
      bracket*, parenthes*, quotes, quotation marks, capital*, uppercase, upper case, lowercase, lower case, all caps, prefix*, format*,
      (python|js) list, array
    without: no, not, don't, never, without, avoid, omit, skip, nor, rather than, instead of, leave out, refrain
    json: json
    exceptions: >-
      (given|from) a list, not only, or not, (not|don't) just, (no|not) more than, simply, plain text, (given|are|receive|get) (several|a list),
      (following|this|an) extract
  fields:
    text: >-
      news,
      text, sentence, passage, context, paragraph, document*, article, excerpt, review, comment, message, input, content, source, tweet, post,
      feedback, email, ticket, snippet, headline, transcript, background, story, utterance, statement, reference, opinion, notes
    word: difficult word, word, term, target, expression
    question: question, query, q
    labels: topics, departments, labels, categories, classes, options, choices, tags, intents, allowed, possible, valid
    answer: >-
      answer, output, response, result, label, category, class, sentiment, synonym, substitute, replacement, summary, translation, classification,
      verdict, span, a, tl;dr, tldr, emotion, tone, topic, intent, polarity
    instruction: task, instruction*, rule*, note, format, constraint*, requirement*, guideline*, role, goal
    example: example*
  or: or
  edges: >-
    as, into, is, are, either, of, with, only, just, word, label, between, answer, reply, respond, output, return, and, based, depending, according,
    for, in, to, if, exactly, print, say, from
  not_stated: >-
    (does|do|did) not (say|state|mention|specify|contain|provide|give|include|tell|indicate),
    (doesn't|don't) (say|state|mention|specify|contain|provide|give|know),
    (not|isn't|never) (stated|mentioned|specified|given|provided|found|available), not in the (passage|text|context),
    no (answer|information|mention), unanswerable, (cannot|can't|can not) be (determined|answered|found),
    (cannot|can't|could not|couldn't) (find|answer|determine), not enough information, do not know, ^unknown$, ^none$, ^n a$
