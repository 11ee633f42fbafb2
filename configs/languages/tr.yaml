# Türkçe. Model-written; docs/language-packs.md describes every key.
steering:
  inferred:
    reminder: Konuşmada başka bir dil istenmediği sürece Türkçe yanıt ver.
    firm: Konuşmada başka bir dil istenmediği sürece, başka dillerden sözcük katmadan tamamen Türkçe yanıt ver; kodu, özel adları ve istenen biçimi olduğu gibi koru.
  requested:
    reminder: Yanıtını Türkçe olarak yaz.
    firm: Başka dillerden sözcük katmadan tamamen Türkçe yanıt ver; kodu, özel adları ve istenen biçimi olduğu gibi koru.

reasoning: Tamam, bunu Türkçe düşüneyim. Önce

refusals: >-
  üzgünüm, özür dilerim, maalesef, ne yazık ki, yardımcı olamam, yardımcı olamıyorum

verb_final: true

words: >-
  ve, veya, ya, ile, ama, fakat, ancak, çünkü, eğer, ise, ki, de, da, mi, mı, mu, mü, misin, mısın, musun, bir, bu, şu, o, bunu, bunun, buna, bunlar, şunu, onu, onun, ona, onlar,
  ben, sen, biz, siz, bana, beni, benim, sana, seni, senin, bize, bizim, size, sizin, kendi, için, gibi, kadar, göre, sonra, önce, beri, karşı, rağmen, dolayı, üzere, arasında, hakkında, içinde, tarafından,
  ne, neden, niye, nasıl, nerede, hangi, kim, kaç, nedir, nelerdir, her, hiç, bazı, tüm, bütün, diğer, başka, aynı, böyle, şey, biraz, çok, daha, en, az, hem, bile, sadece, yalnızca,
  artık, hâlâ, şimdi, zaten, yine, ayrıca, yani, belki, genellikle, var, yok, değil, olan, olarak, olur, oldu, olduğu, olduğunu, olabilir, olmak, gerek, gerekir, lazım

names:
  ar: arapça*
  cs: çekçe*
  de: almanca*, alman dil*
  en: ingilizce*, ingilzce*, inglizce*, ingiliz dil*
  es: ispanyolca*
  fi: fince*
  fr: fransızca*
  hi: hintçe*
  id: endonezce*, endonezyaca*, endonezya dil*
  is: izlandaca*, izlanda dil*
  it: italyanca*
  ja: japonca*
  ko: korece*
  nl: hollandaca*, felemenkçe*, flemenkçe*
  pl: lehçe(|ye|den), polonyaca*, leh dil*
  pt: portekizce*
  ru: rusça*
  sv: isveççe*, isveçce*
  th: tayca*, taylandca*, tay dil*
  tr: türkçe*, türk dil(inde|ine|ini)
  uk: ukraynaca*, ukraynca*, ukrayna dil*
  vi: vietnamca*
  zh: çince*, mandarince*
  zh-Hans: basitleştirilmiş çince*
  zh-Hant: geleneksel çince*
  bg: bulgarca*
  da: danca(|ya|dan), danimarkaca*
  el: yunanca*
  fa: farsça*
  he: ibranice*
  hu: macarca*
  la: latince*
  nb: norveççe*
  ro: rumence*, romence*
  other: kürtçe*, kurmanci*, zazaca*, lazca*, osmanlıca*, osmanlı türkçe*, özbekçe*, türkmence*, kırgızca*, uygurca*, tatarca*, kantonca*

frames:
  request: >-
    ^(|lütfen|sadece|şimdi|artık|yine|tekrar|bir de|peki) {*(ca|ce|ça|çe)}$, {*(ca|ce|ça|çe|si|sı)} (lütfen|ltf|pls)$,
    {} (olsun|olmalı|olmalıdır|olacak|olur mu|olabilir mi|istiyorum|rica ediyorum|alabilir miyim|kullan|kullanın|kullanınız|kullanmalısın|devam),
    {*(ya|ye)} (geç|geçin|geçelim|dön|dönün|dönelim|geri dön*|geçer misin*|geçebilir mi*), {*leştir(|in|ir)}, (dil|dili): {},
    (yanıt|cevap|çıktı|iletişim) dili(|n) {}, (hedef|varsayılan) dil (|:) {}, (sadece|yalnızca) {} (biliyorum|anlıyorum), {*(den|dan)} şaşma*
  in: >-
    {*(ca|ce|ça|çe)} ... (kelimelik|cümlelik|paragraflık|satırlık|maddelik),
    {* çince} (olarak|cevap*|yanıt*|yaz|anlat|açıkla),
    {*(ca|ce|ça|çe)} (olarak|şekilde|bir şekilde|ile), {*(ca|ce|ça|çe)} (dilinde|dille|diliyle), {* dilinde}, {*(yle|yla)},
    {} (|kısaca|tekrar|ve kısa) (cevap*|cevab*|yanıt*|yaz|yazın*|yazar|yazabilir*|yazsana|yazmalı*|yazma|yazmayın|anlat*|açıkla*|söyle*|özet*|konuş|konuşun|konuşalım|konuşur|konuşabilir*|konuşmalı*|konuşma$|ver|verin*|verir|verebilir*|vermeli*|hazırla*|oluştur*|listele*|sohbet*|iletişim kur*|tarif et*|sun|üret*),
    {} (|bir|kısa bir|resmi bir|kibar bir) (e posta*|eposta*|mail*|mektup|mesaj*|şiir*|metin|makale|hikaye|paragraf|başlık|dilekçe|slogan|deneme|versiyon*|çeviri*|tanıtım|özgeçmiş),
    {} bir ... (yaz|yazın|yazar|yazabilir*|hazırla*|oluştur*), {*(sini|sını)} (|de|da) (yaz*|ver*|söyle*)
  into: >-
    {* (çinceye|diline)}, {* çince} çevir*,
    {*(ya|ye)}, {} diline, {*(ca|ce|ça|çe)} (çevir*|tercüme*)
  source: >-
    {} (yazsa*|sorsa*|konuşsa*|yazarsa*|sorarsa*|konuşursa*|gelse*|sorulsa*),
    {*(dan|den)}, {} dilinden, (aşağıdaki|yukarıdaki|ekteki) {} (metin|metni*|mail*|e posta*|mesaj*|makale*|cümle*|belge*), (bu|şu) {} (metin|metni*|maili*|e postayı|mesajı*|makaleyi|cümle*|belge*),
    {} bir (e posta|mail|mesaj|mektup) (aldım|geldi), {} (metni|metinleri|makaleyi|cümleyi|belgeyi|olsa bile|olabilir$)
  refused: >-
    {} (değil|yerine|dışında|hariç|olmasın|istemiyorum|kullanma|kullanmayın|yasak), {} (|hiç|pek|iyi) (bilmiyorum|anlamıyorum|konuşamıyorum|okuyamıyorum), {*m} (|pek|çok|hiç) (kötü|zayıf|yok|yetersiz|iyi değil), {*(yi|yı)} bırak*
  topic: >-
    {} ile ... (arasında*|fark*|benzer*), {} (arasında*|dil ailesi*),
    {} (öğren*|öğret*|kurs*|ders*|sınav*|seviye*|bilen*|bilmek|mülakat*|eğitim*|hazırlık|konuşan*|konuşul*|konuşmak|konuşurken|yazılmış|yazılan|yazmak|yazarken),
    {} (cevap|yanıt) (veriyor*|verdi*|vermesi*), {} (yazıyor*|konuşuyor*|cevaplıyor*|yanıtlıyor*),
    {} (kitap*|film*|dizi*|şarkı*|podcast*|altyazı*), {*(ya|ye)} (çevril*|geçen|geçmiş|giren), {} (hakkında|ile ilgili|üzerine), {*(nin|nın)}

cues:
  reply: >-
    cevap*, cevab*, yanıt*, açıkla, açıkla(yın|yınız|r|yabilir*|sana|malısın), anlat, anlat(ın|ır|abilir*|sana), söyle, söyle(yin|r|yebilir*|sene),
    konuş, konuş(un|alım|ur|abilir*|malısın|acaksın), özetle*, özet, listele*, sırala, ver, verin, verir misin*, verebilir misin*, göster,
    tekrarla, tekrar, devam (et|edin|edelim), karşılaştır, tanıt, öner, önerir, tarif et*, sohbet (et|edelim), iletişim kur*, aynısını, bir daha,
    ana (fikir|fikri|nokta*), özeti*, ne diyor, izah et*, aktar, bilgi ver*, iletişim*, anlamadım, anlamıyorum, ne (istiyor*|diyor*), bakar mısın*,
    ^bak
  write: >-
    yaz, yazın, yazınız, yazar mısın*, yazabilir*, yazsana, yazmalısın, yazmanı, oluştur*, hazırla, hazırla(yın|r|yabilir*|sana), üret, üretin,
    kaleme al*, (mesaj|mektup|posta|mail|metin|ilan|dilekçe)* (lazım|istiyorum|gerekiyor), karala, yazıver, yazalım, hazırlar mısın*, yap,
    yapar mısın*, yapsana, kur, döşe
  translate: çevir, çevir(in|iniz|ir|ebilir*|sene|eceksin|melisin|meni), çeviri, çevirisi*, çevirmen*, tercüme*, tercüman*
  rework: >-
    (buna|şuna|müşteriye) (cevap|yanıt)*, devamını yaz*, düzelt, düzelt(in|ir|ebilir*|sene), düzenle, düzenler misin*,
    (yeniden|baştan) (yaz*|ifade et*), kısalt, kısalt(ın|ır|abilir*), sadeleştir*, iyileştir,
    (dil bilgisi*|dilbilgisi*|yazım*|imla*|gramer*) ... kontrol, daha (kibar|resmi|samimi|doğal|akıcı|profesyonel|kısa) ... (yap*|hale|yaz*),
    (bu|şu) (maile|e postaya|mesaja|mektuba) ... (cevap|yanıt)*, (bu|şu) (maili|e postayı|mesajı) (cevapla*|yanıtla*),
    daha (kibar|resmi|samimi|doğal|akıcı|profesyonel|nazik|yumuşak|sıcak), yumuşat*, toparla*, elden geçir*, gözden geçir*, hataları,
    doğru (mu|yazılmış), ne (cevap|yanıt) (vereyim|yazayım), hata var, (cevap|yanıt) (vermeme|yazmama)
  standing: >-
    bundan (sonra*|böyle), (şu andan|şimdiden) itibaren, artık, her zaman, daima, hep, (sohbet|konuşma) boyunca,
    (sohbetin|konuşmanın) (geri kalan*|sonuna), bu (sohbette|konuşmada), diyene kadar, her (mesaj*|cümle*|soru*|cevab*|yanıt*|şeyi),
    (tüm|bütün) (cevap*|yanıt*|mesaj*|soru*), geçelim, dönelim, konuşalım, devam edelim, şimdilik, aksini söyle*, tek dil, tek tek
  withdraw: >-
    artık ... (gerek yok|yazma|verme|çevirme|konuşma), bırak, bırakabilirsin, ^yeter, eskisi gibi, normale dön*, boş ver, boşver, vazgeçtim, yeter,
    yeterli, sıkıldım, bırakalım, gerek kalmadı, baştaki gibi
  negation: >-
    değil, asla, sakın, gerek yok, istemiyorum, olmasın, (yaz|konuş|kullan|anlat|yanıtla|cevapla|açıkla)(mayın|mayınız|mamalısın), (yaz|konuş|kullan|anlat|yanıtla|cevapla)ma$, (yazma|kullanma) (lütfen|artık|bana),
    (ver|çevir|söyle)(me|meyin|meyiniz|memelisin), kaçın, kaçının
  mirror: >-
    aynı dil*, (kullanıcı|müşteri|soru|mesaj|sohbet|konuşma)(nın|nin|nun|ın|in) (|kendi|kullandığı|yazdığı|konuştuğu|sorulduğu|yazıldığı) dil*,
    hangi dil* ... (yazar*|yazıyor*|sorar*|sorul*|konuşur*|yazıl*|gelir*), o dilde, (yazdığı|yazdığım|sorulduğu|sorduğu|sorulan|kullandığı) dil*,
    dilini (algıla*|tespit et*), başka (|bir) dilde yazmadı*
  keep: (orijinal|özgün|kaynak|kendi) dil(de|inde|ini), dilini (koru*|değiştirme*), (metnin|gönderenin|belgenin|e postanın) dili*
  regardless: >-
    olursa olsun, bağımsız olarak, bakılmaksızın, bakmaksızın, fark etmeksizin, (olsa|yazsa|sorsa|istese|konuşsa) (bile|da|de|dahi), her (durumda|koşulda), istisnasız,
    (yazarsa yazsın|sorarsa sorsun|konuşursa konuşsun|olursa olsun)
  overridable: (istemedi*|istenmedi*|belirtilmedi*|belirtmedi*|etmedi*) sürece, (istemedikçe|istenmedikçe|belirtilmedikçe|belirtmedikçe|etmedikçe), varsayılan*, tercihen, mümkünse, isterse, talep ederse
  condition: eğer, şayet, aksi (halde|takdirde|durumda), durumunda, (yazarsa|sorarsa|konuşursa|gelirse|yazarsam|sorarsam), değilse, emin değilsen
  several: >-
    (iki|üç|çift) dilli, (iki|üç|dört|beş|on|birkaç|2|3|4|5|10) (|farklı|ayrı) (dilde|dile), (farklı|çeşitli) diller(de|e),
    (başka|yabancı) bir dilde (yaz|söyle|anlat), hem (türkçe|ingilizce), ve tersi*, ana dil(imde|inde), çevirisiyle, çevirisi ile, çevirileriyle
  tutoring: >-
    nasıl (denir|derim|söylenir|söylerim|yazılır|okunur|telaffuz), öğret, öğretir misin*, pratik*, alıştırma*, beni (test et|sına|düzelt),
    hatalarımı, öğretmen*, çekim(i|leri|le), gramer*, dil bilgisi*, dilbilgisi*, kelime(ler|leri|si|sinin), telaffuz*, deyim*, kalıp(lar|ları),
    örnek cümle*, fiil*, arasındaki fark*, çalıştır*, artikel*, zamanlar*, (a1|a2|b1|b2|c1) seviye*, ne zaman kullanılır
  about: >-
    neden, niye, niçin, nasıl (öğren*|geliştir*|sağlar*|ayarla*), ne kadar (sürer|sürede|zaman), (zor|şart|gerekli|ayıp) (mu|mı|mi), zorundayım,
    (çalışıyorum|yaşıyorum), (botum|chatbotum|modelim|uygulamam|telefonum|patronum|oğlum|kızım), sürekli, ne kadar, kaç (para|lira|yıl|ay), maaş*,
    ücret*, nerede*, (mümkün|yeterli|lazım) (mü|mi|mı), bilmeden, (patron|hoca|müdür)(um|m|üm|muz), zorluyor*
  part: (isimler|adlar|adları|terimler|anahtarlar|değişken|yorumlar|alıntılar|komutlar|kısaltmalar)*, isimleri*, kod, kodu, kodlar*, kalsın, kalmalı, kalabilir
  asks: nedir, nelerdir, nasıl, neden, niye, nerede, hangi*, kaç, ne (zaman|kadar|demek|diyor|yapmalıyım), (mısın|misin|musun|müsün)(|ız|iz|uz), (miyim|mıyım), lütfen, acaba, yardım, istiyorum, lazım
  polite: lütfen, rica (etsem|ediyorum|ederim), (mısın|misin|musun|müsün)(|ız|iz|uz), alayım, alabilir miyim
  except: dışında*, haricinde, başka
  points: >-
    (bu|şu) (metin*|metn*|belge*|mail*|e posta*|mesaj*|makale*|yazı*|hata*|kod*|sözleşme*), aşağıda*, yukarıda*, ekteki, ekte, şunu, metinde, metne göre, burada ne (yazıyor|diyor), bu ne demek
  chores: (sohbet*|konuşma*) ... (başlık|başlığı*|etiket*), (takip|devam) soru*
  fillers: tamam, tmm, ok, peki, evet, hayır, yok, olur, teşekkürler, teşekkür ederim, tşk, sağ ol, sağol, eyvallah, çok, lütfen, devam, devam et, başka, daha, güzel, harika, süper, anladım, merhaba, selam, neden
  breaks: ve, ama, fakat, ancak, sonra, veya, çünkü
  language: dil, dili, dil(de|inde|iyle|ini|lerde), diller*
  exceptions: programlama dil*, (bir|hangi|yerel|yöresel) lehçe*, lehçe (ile|nedir|ve şive)

labels:
  question: soru, sorgu, (kullanıcı|kullanıcının) (sorusu|mesajı|isteği), sorum, görev, talimat, istek
  material: bağlam, belge*, doküman*, kaynak*, arama sonuçları, sonuç*, metin, alıntı, makale, bilgi (bankası|tabanı), ek, dosya, içerik, veri*, örnek*
  user: kullanıcı, müşteri, insan
  assistant: asistan, yapay zeka, temsilci

meaning:
  not: >-
    değil*, yok, olmadan, yapma(|yın|dan), ekleme(|yin|den), yazma(|yın|dan), verme(|yin|den), kullanma(|yın|dan), değiştirme(|yin|den),
    çevirme(|yin|den), silme(|yin|den), istenmedikçe, kaçın*
  only: yalnızca, sadece, yalnız
  exactly: tam olarak, aynen
  all: tüm*, bütün*, her, hep, hepsi*, daima, tamam(en|ını)
  some: bazı*, birkaç, birçok, bazen
  at_least: en az
  at_most: en (fazla|çok)
  1: bir, tek, tek bir, biri*
  2: iki
  3: üç
  4: dört
  5: beş
  6: altı
  7: yedi
  8: sekiz
  9: dokuz
  10: "on"
  100: yüz

tasks:
  wordings:
    simplify:
      prompt: |-
        Aşağıda bir cümle ve bu cümleden bir kelime var. Cümlede bu kelimenin yerine geçebilecek, daha basit tek bir eş anlamlı kelimeyi cümlenin dilinde ver. Yalnızca bu tek kelimeyi yaz, başka hiçbir şey ekleme.

        Cümle: {sentence}
        Kelime: {word}
        Daha basit eş anlamlısı:
      restatement: Belirtilen kelimenin daha basit tek bir eş anlamlısını cümlenin dilinde ver. Yalnızca bu tek eş anlamlıyı yaz.
      examples:
        - {sentence: Bu konu bizim için çok mühim., word: mühim, answer: önemli}
        - {sentence: Yarın yağmur yağma ihtimali yüksek., word: ihtimali, answer: olasılığı}
        - {sentence: Öğretmen zor bir sual sordu., word: sual, answer: soru}
        - {sentence: Maçın neticesi herkesi şaşırttı., word: neticesi, answer: sonucu}
    extract:
      prompt: |-
        Aşağıda bir parça ve onunla ilgili bir soru var. Cevabı parçada bul ve parçanın dilinde, geçtiği gibi aynen aktar. Yalnızca cevabı yaz, başka hiçbir şey ekleme.

        Parça: {passage}
        Soru: {question}
        Cevap:
      restatement: Sorunun cevabını metnin dilinde, metinde geçtiği gibi aynen aktar. Yalnızca cevabı yaz.
      correction: Metinden yalnızca soruyu yanıtlayan birkaç sözcüğü, metnin dilinde aynen kopyala. Cümle kurma ve başka bir şey yazma.
      examples:
        - {passage: Mahalledeki fırını Ayşe Demirci açtı. Bugün fırını oğlu işletiyor., question: "Fırını kim açtı?", answer: Ayşe Demirci}
        - {passage: Koro her salı halk eğitim merkezinde prova yapıyor., question: "Koro nerede prova yapıyor?", answer: halk eğitim merkezinde}
        - {passage: Köylüler eskiden tütün ekerdi. Şimdi zeytin yetiştiriyorlar., question: "Köylüler şimdi ne yetiştiriyor?", answer: zeytin}
        - {passage: Saat kulesi 1901 yılında yapıldı ve hâlâ çalışıyor., question: "Saat kulesi ne zaman yapıldı?", answer: "1901 yılında"}
        - {passage: Adada lise olmadığı için öğrenciler okula vapurla gidiyor., question: "Öğrenciler okula nasıl gidiyor?", answer: vapurla}
    classify:
      prompt: |-
        Aşağıda birkaç etiket ve bir metin var. Metne en uygun tek bir etiketi seç. Yalnızca bu tek etiketi listede yazıldığı gibi yaz, başka hiçbir şey ekleme.

        Etiketler: {labels}
        Metin: {text}
        Etiket:
      restatement: "Şu etiketlerden yalnızca biriyle, aynı yazımla ve başka hiçbir şey eklemeden cevap ver: {labels}"
      examples:
        - {text: "Ürün çok kaliteli, kargo da hızlıydı. Tavsiye ederim.", answer: positive}
        - {text: İki günde bozuldu. Paranıza yazık., answer: negative}
        - {text: "Tam kalıp ve çok rahat, yine alırım.", answer: positive}
        - {text: "Fotoğraftakiyle alakası yok, satıcı da cevap vermiyor.", answer: negative}
    translate:
      restatement: Verilen metni, anlamını koruyarak istendiği gibi çevir.
    choose:
      restatement: Verilen seçeneklerden doğru cevabı istendiği gibi seç.
    summarize:
      restatement: Verilen metni istendiği gibi özetle.
  labels:
    good: iyi
    bad: kötü
    positive: olumlu, pozitif
    negative: olumsuz, negatif
    satisfied: memnun
    dissatisfied: memnun değil
    neutral: nötr, tarafsız
    mixed: karışık
    "yes": evet
    "no": hayır
    "true": doğru
    "false": yanlış
    other: diğer
  cues:
    simpler: basit*, kolay, sade*, daha (yaygın|anlaşılır)
    synonym: eş anlam*, eşanlam*, yerine, değiştir*, aynı anlam*, (basit|kolay) bir (kelime*|sözcü*)
    extract: aynen, birebir, kelimesi kelimesine, olduğu gibi, geçtiği (gibi|şekilde), kopyala*, alıntıla*, çıkar, çıkarın, ayıkla*
    classify: sınıfland*, kategori*, etiket*, duygu*, belirle*
    choose: doğru (cevab*|cevap|seçene*|şık*|yanıt*), harf*, çoktan seçmeli
    summarize: özetle*, özetini, özet
    only: yalnızca, sadece, yalnız
    one: tek, biri*, bir (kelime*|eş)
    bare: başka (hiçbir|bir) şey, (yalnızca|sadece) (cevabı|yanıtı), en kısa
    more: >-
      açıkla*, gerekçe*, neden*, tam cümle*, yeniden yaz*, kendi cümle*, tablo*, çevir, çevirin, birkaç, birden fazla, listele*, virgülle,
      anlamlıları*, (iki|üç|beş|3|5) (tane|eş)
    sentence: cümle*
    format: parantez*, tırnak*, büyük harf*, küçük harf*, önek*, format*, biçiminde
    without: yapma, yapmayın, yapmadan, ekleme, eklemeyin, eklemeden, yazma, yazmayın, olmadan, verme, vermeyin, gerek yok
    exceptions: aşağıda birkaç
  fields:
    text: metin, cümle, parça, paragraf, bağlam, yorum, inceleme, mesaj
    word: kelime, sözcük
    question: soru
    labels: etiketler, kategoriler, seçenekler, şıklar
    answer: cevap, yanıt, çıktı, etiket, kategori, duygu, anlamlısı, özet, çeviri
    instruction: görev, talimat*, kural*
    example: örnek*
  or: veya, ya da, yoksa
  edges: olarak, yorumu, metni, sadece, yalnızca, mu, mı, şeklinde, yaz, diye
  not_stated: belirtilme*, bahsedilme*, geçmiyor, geçmemekte*, yer alm(ıyor|amakta*), bilgi (yok*|bulunm*|verilme*), ^bilinmiyor$
