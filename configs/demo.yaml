# The script of "glossa demo". These answers are model-written for the demo, and are no evidence
# about any real model. They act out the two faults that users report most.
scenes:
  - title: The whole answer is in the wrong language
    question: Warum ist der Himmel blau?
    wrong: The sky looks blue because air scatters short wavelengths of sunlight far more than long ones.
    right: Der Himmel wirkt blau, weil die Luft kurzwelliges Sonnenlicht viel stärker streut als langwelliges.
  - title: A foreign word turns up in mid-stream
    question: Почему хлеб черствеет?
    wrong: Со временем крахмал в мякише снова кристаллизуется, а влага постепенно 转移 к корке и испаряется.
    right: Со временем крахмал в мякише снова кристаллизуется, а влага постепенно уходит к корке и испаряется.

# The answer to any other question: in English, unless Glossa asks for one of these languages.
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
