# The script of "glossa demo". The scenes are items of the starter sets of apps and simplify, with the answers that
# SmolLM3-3B (Q4_0, temperature 0) gave in the run behind "glossa eval report --example", less a leading line break.
# "wrong" is its answer to the question as it stands, and "right" that to the request as Glossa edited it.
# In the first scene it also gave the second opinion that the stand-in gives.
scenes:
  - title: An app's template draws the wrong language
    question: |-
      Use the following notes to answer the question at the end. If they do not help, say so. Keep to one sentence.

      Shoes can be returned within 28 days. They must be unworn.

      Question: ¿Cuántos días tengo para devolver unos zapatos?
      Answer:
    wrong: You have 28 days to return the shoes.
    right: Tienes 28 días para devolver los zapatos, siempre y cuando estén en perfecto estado y no estén usados.
  - title: A task needs its own language and examples
    question: |-
      You help learners read. Suggest an easier synonym for the word as it is used in the sentence. Reply with one word only.

      Sentence: Après le marché, nous étions tous exténués.
      Word: exténués
    wrong: exhausted
    right: fatigués

# The answer to any other question, which is written in advance and model-written: in English, unless Glossa asks for one of these languages.
otherwise:
  en: I am a scripted stand-in for a model, so this sentence is all that I can say.
  ar: أنا مجرد بديل مبرمج لنموذج لغوي، وهذه الجملة هي كل ما عندي.
  cs: Jsem jen naprogramovaná náhrada modelu, takže neumím říct nic než tuto větu.
  de: Ich bin nur der Platzhalter für ein Modell und kann deshalb nichts außer diesem Satz sagen.
  es: Solo soy el sustituto programado de un modelo, así que esta frase es todo lo que sé decir.
  fi: Olen vain mallin käsikirjoitettu sijainen, joten osaan sanoa ainoastaan tämän lauseen.
  fr: Je ne suis que la doublure d'un modèle, et cette phrase est tout ce que je sais dire.
  hi: मैं किसी मॉडल की जगह रखा गया एक नमूना हूँ, इसलिए मैं केवल यही वाक्य कह सकता हूँ।
  id: Saya hanya pengganti model yang mengikuti naskah, jadi cuma kalimat ini yang bisa saya ucapkan.
  is: Ég er aðeins staðgengill líkans og get því ekki sagt neitt annað en þessa setningu.
  it: Sono solo la controfigura di un modello, quindi questa frase è tutto ciò che so dire.
  ja: 私はモデルの代役なので、この文しか話すことができません。
  ko: 저는 모델의 대역일 뿐이라서 이 문장밖에 말할 수 없습니다.
  nl: Ik ben slechts de vervanger van een model, dus deze zin is alles wat ik kan zeggen.
  pl: Jestem tylko zastępcą modelu, więc umiem powiedzieć wyłącznie to jedno zdanie.
  pt: Sou apenas o substituto de um modelo, por isso não sei dizer mais nada além desta frase.
  ru: Я всего лишь заменитель модели, поэтому умею говорить только эту фразу.
  sv: Jag är bara en ersättare för en modell, så den här meningen är allt jag kan säga.
  th: ฉันเป็นเพียงตัวแทนของโมเดล จึงพูดได้แค่ประโยคนี้เท่านั้น
  tr: Ben yalnızca bir modelin yedeğiyim, bu yüzden söyleyebildiğim tek şey bu cümle.
  uk: Я лише замінник моделі, тому вмію казати тільки це речення.
  vi: Tôi chỉ là bản đóng thế cho một mô hình, nên tôi chỉ nói được câu này thôi.
  zh-Hans: 我只是模型的替身，所以只会说这一句话。
  zh-Hant: 我只是模型的替身，所以只會說這一句話。
