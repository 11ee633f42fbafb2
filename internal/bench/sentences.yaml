# Model-written sentences for the benchmark's requests and answers. Each # becomes a number.
# Answers share no sentence with the user, since the judge excuses text quoted from the request.
# No sentence has a character that JSON escapes.
- tag: en
  script: Latin
  space: " "
  user:
    - "We moved into an old house with a garden of about # square metres."
    - "My neighbour thinks that the roof will not last another winter."
    - "Last month the heating cost us # more than we had planned."
    - "The kitchen window faces north and never quite closes."
    - "I have been putting aside # every month for repairs."
    - "After heavy rain there is water on the cellar floor."
    - "The builder who came on Monday asked for # just to take a look."
    - "Our children would like to keep the apple tree by the gate."
  questions: ["What should we deal with first?", "How would you plan the next # days?", "Is it worth waiting until spring?"]
  answers:
    - "Start with whatever lets water in, because damp spoils everything else."
    - "A reserve of around # should cover the usual surprises."
    - "Ask at least three firms for a written offer before you decide."
    - "Sealing the frames is cheap and can be done in one afternoon."
    - "Most of this work can safely wait for # days."
    - "Take photographs now, so that you can see whether the cracks grow."
    - "Some councils pay up to # towards better insulation."
    - "Clean gutters often solve the problem without any digging."
- tag: de
  script: Latin
  space: " "
  user:
    - "Unsere Bäckerei verkauft an guten Tagen ungefähr # Brötchen."
    - "Seit dem Frühjahr kommen morgens deutlich weniger Kunden."
    - "Die Miete für den Laden ist um # Euro gestiegen."
    - "Gegenüber hat ein großer Supermarkt mit eigenem Ofen eröffnet."
    - "Am Abend bleiben oft # Stück Kuchen übrig."
    - "Meine Schwester möchte lieber ein kleines Café daraus machen."
    - "Für neue Geräte haben wir höchstens # Euro zurückgelegt."
    - "Zuverlässige Lehrlinge sind in unserer Gegend schwer zu finden."
  questions: ["Was würdest du an unserer Stelle zuerst ändern?", "Wie kommen wir durch die nächsten # Tage?", "Lohnt sich das überhaupt noch?"]
  answers:
    - "Schaut euch zunächst an, welche Waren wirklich Gewinn bringen."
    - "Mit etwa # Euro lässt sich eine gemütliche Sitzecke einrichten."
    - "Ein kleineres Sortiment spart Arbeit und verringert den Abfall."
    - "Sprecht früh mit dem Vermieter über einen längeren Vertrag."
    - "Nach # Tagen solltet ihr die Zahlen noch einmal vergleichen."
    - "Viele Menschen zahlen gern mehr, wenn sie das Handwerk sehen können."
    - "Schon # feste Bestellungen geben euch etwas Sicherheit."
    - "Auch Schulen und Büros in der Nähe könnten dankbare Abnehmer sein."
- tag: ru
  script: Cyrillic
  space: " "
  user:
    - "Мы собираемся проехать на машине около # километров."
    - "Младший сын плохо переносит долгую дорогу."
    - "На бензин у нас отложено всего # тысяч."
    - "Бабушка просит заехать к ней хотя бы на выходные."
    - "Палатка старая и весит почти # килограммов."
    - "По прогнозу всю неделю будут идти дожди."
    - "До ближайшей заправки там # километров."
    - "Собаку оставить не с кем, поэтому она поедет с нами."
  questions: ["Как нам лучше подготовиться?", "Что ты посоветуешь взять с собой?", "Стоит ли выезжать ночью?"]
  answers:
    - "Перед выездом обязательно проверьте тормоза и запасное колесо."
    - "Делайте остановку примерно через каждые # километров."
    - "Детям обычно легче, если они смотрят вперёд и не читают."
    - "Тёплые вещи лучше сложить в непромокаемые мешки."
    - "Запаса в # рублей хватит на мелкие расходы."
    - "Сохраните карту заранее, потому что связь может пропасть."
    - "Отдохните хотя бы # минут, если почувствуете усталость."
    - "Уточните в гостинице, можно ли остановиться там с животным."
- tag: th
  script: Thai
  space: " "
  user:
    - "ที่บ้านมีสวนมะม่วงอยู่ประมาณ # ต้น"
    - "ปีนี้ฝนมาช้ากว่าทุกปีและดินแห้งมาก"
    - "ค่าปุ๋ยแพงขึ้นอีกกระสอบละ # บาท"
    - "พ่ออยากลองปลูกผักขายที่ตลาดเช้า"
    - "บ่อน้ำอยู่ห่างจากสวนราว # เมตร"
    - "ใบอ่อนเริ่มมีจุดสีดำและร่วงเร็ว"
    - "เดือนที่แล้วเราขายได้เพียง # กิโลกรัม"
    - "คนงานในหมู่บ้านหายากขึ้นทุกวัน"
  questions: ["เราควรเริ่มแก้ตรงไหนก่อนดี", "มีวิธีลดค่าใช้จ่ายบ้างไหม", "ถ้าเป็นคุณจะทำอย่างไร"]
  answers:
    - "ควรใช้ฟางคลุมโคนต้นเพื่อรักษาความชื้นเอาไว้"
    - "ระบบน้ำหยดขนาดเล็กมีราคาประมาณ # บาท"
    - "ตัดกิ่งที่เป็นโรคออกแล้วนำไปทิ้งให้ไกล"
    - "การทำปุ๋ยหมักเองช่วยประหยัดเงินได้มาก"
    - "ลองจดรายรับรายจ่ายติดต่อกันสัก # วัน"
    - "รดน้ำตอนเช้าตรู่จะได้ผลดีกว่าตอนกลางวัน"
    - "เริ่มจากแปลงทดลองเพียง # ตารางเมตรก็พอ"
    - "การรวมกลุ่มกับเพื่อนบ้านทำให้ต่อรองราคาได้ง่ายขึ้น"
- tag: zh-Hans
  script: CJK
  space: ""
  user:
    - "我们的小书店现在大约有#本旧书。"
    - "最近周末进店的顾客越来越少。"
    - "房东说下个月租金要涨#元。"
    - "附近的学校明年就要搬到城外去了。"
    - "上个星期网上只卖出了#本。"
    - "仓库很潮湿，有些书已经发黄了。"
    - "每天的电费差不多要#元。"
    - "朋友劝我把二楼改成自习室。"
  questions: ["你觉得我应该先做什么？", "有没有什么省钱的办法？", "这样继续下去值得吗？"]
  answers:
    - "建议先弄清楚哪些种类最受读者欢迎。"
    - "准备#元左右就可以添置几张桌椅。"
    - "定期举办读书会能够带来稳定的客人。"
    - "保持通风并使用除湿机，可以避免纸张发霉。"
    - "不妨先试行#天，再根据结果调整。"
    - "签订长期合同时，往往还有商量的余地。"
    - "只要有#位固定会员，经营就会轻松许多。"
    - "清楚的照片和详细的介绍有助于提高销量。"
- tag: ja
  script: CJK
  space: ""
  user:
    - "来月から片道#分かけて通勤することになりました。"
    - "朝はいつも時間がなくて、ご飯を食べていません。"
    - "先月は外食に#ドルも使ってしまいました。"
    - "新しい部屋の台所はとても狭いです。"
    - "駅までは坂道を#メートルほど歩きます。"
    - "夜はなかなか眠れず、休日は昼まで寝ています。"
    - "運動はもう#日くらいしていません。"
    - "近所のスーパーは早い時間に閉まってしまいます。"
  questions: ["何から始めればいいでしょうか。", "無理なく続けるコツはありますか。", "あなたならどうしますか。"]
  answers:
    - "まずは毎日同じ時刻に起きることをおすすめします。"
    - "一日に#歩ずつ増やすだけでも効果があります。"
    - "週末におかずを作り置きしておくと便利です。"
    - "寝る前は画面を見ないようにしましょう。"
    - "おにぎりなら#円ほどで用意できます。"
    - "小さな鍋が一つあれば、たいていの料理は作れます。"
    - "記録を#日つけると、自分の癖が見えてきます。"
    - "疲れた日は思い切って休むことも大切です。"
