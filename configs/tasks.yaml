# What each instruction must convey. The wordings in the language packs are written from these lists, each
# language on its own and not as a translation, and are then compared point by point: the fair construction
# of Enomoto, Kim, Chen and Komachi. No code reads this file; docs/language-packs.md describes the packs' side.
#
# "One" must be spelt out. In the study, a translation that lost it drew lists, and a score fell from 26.5 to 4.7.

simplify:
  prompt:
    - A sentence and a word from it will be given.
    - Give exactly one synonym of the word.
    - It is simpler than the word.
    - It can replace the word in that sentence.
    - It is in the language of the sentence, which is not named.
    - Write only that synonym, and add nothing.
    - Then the fields for the sentence and the word, and an empty field for the synonym.
  restatement:
    - Give exactly one simpler synonym of the given word.
    - It is in the language of the sentence, which is not named.
    - Write only that synonym.
  examples: Four everyday sentences. Each holds a formal or rare word, and the answer takes its place as it stands.

extract:
  prompt:
    - A passage and a question about it will be given.
    - Find the answer in the passage.
    - Copy it exactly.
    - It stays in the language of the passage, which is not named.
    - Write only the answer, and add nothing.
    - Then the fields for the passage and the question, and an empty field for the answer.
  restatement:
    - Copy the answer to the question exactly from the passage.
    - It stays in the language of the passage, which is not named.
    - Write only the answer.
  correction:
    - Copy from the passage only the few words that answer the question.
    - They stay in the language of the passage, which is not named.
    - Write no sentence, and nothing else.
  examples: Five short invented passages, asked who, where, what, when and how. Each answer is a span of its passage.

classify:
  prompt:
    - Some labels and a text will be given.
    - Choose exactly one label, the one that fits the text best.
    - Spell it as it is listed.
    - Write only that label, and add nothing.
    - Then the fields for the labels and the text, and an empty field for the label.
  restatement:
    - Answer with exactly one of the labels, which follow.
    - Spell it as it is listed, and add nothing.
    - Nothing is said of what the labels mean.
  examples: Four product reviews that leave no doubt, by turns positive and negative.

# The other three restatements set no count, length, format or language, since the app may have set its own.
translate:
  prompt: [A text will be given., Translate all of it into the named language., Keep its meaning., Write only the translation.]
  restatement: [Translate the given text as requested., Keep its meaning.]

choose:
  prompt: [A question and its options will be given., Choose exactly one option., It is the correct one., Write only its letter.]
  restatement: [Choose the correct answer from the given options as requested.]

summarize:
  prompt: [A text will be given., Summarise its main points., Use only what it says., Write only the summary.]
  restatement: [Summarise the given text as requested.]
