# Bahasa Indonesia. Model-written; docs/language-packs.md describes every key.
steering:
  inferred:
    reminder: Jawablah dalam bahasa Indonesia, kecuali jika percakapan ini meminta bahasa lain.
    firm: Kecuali jika percakapan ini meminta bahasa lain, jawablah sepenuhnya dalam bahasa Indonesia tanpa kata dari bahasa lain, tetapi biarkan kode, nama, dan format yang diminta apa adanya.
  requested:
    reminder: Jawablah dalam bahasa Indonesia.
    firm: Jawablah sepenuhnya dalam bahasa Indonesia tanpa kata dari bahasa lain, tetapi biarkan kode, nama, dan format yang diminta apa adanya.

reasoning: Baik, saya akan memikirkannya dalam bahasa Indonesia. Pertama

refusals: >-
  maaf, sayangnya, saya tidak bisa, saya tidak dapat

words: >-
  yang, dan, di, ke, dari, ini, itu, untuk, dengan, pada, dalam, adalah, ialah, tidak, bukan, akan, sudah, telah, belum, sedang, masih, bisa, dapat, harus, perlu, boleh, mau, ingin,
  ada, atau, tetapi, tapi, namun, karena, sebab, jika, kalau, bila, agar, supaya, sehingga, maka, bahwa, oleh, sebagai, seperti, tentang, terhadap, kepada, bagi, antara, tanpa, hingga, sampai,
  sejak, setelah, sebelum, saat, ketika, selama, lalu, kemudian, juga, saja, hanya, lebih, paling, sangat, sekali, lagi, pun, semua, setiap, beberapa, banyak, para, sebuah, suatu, tersebut,
  saya, aku, kamu, anda, dia, kami, kita, mereka, apa, apakah, siapa, mana, kapan, mengapa, kenapa, bagaimana, berapa, yaitu, serta, secara,
  nggak, gak, udah, aja, gimana, dong, sih, deh, kok, nih, banget, yg, dgn, utk

# Most bare words are also countries, so they count only after "bahasa".
lookalikes:
  other: >-
    piye, kepiye, opo, iki, iku, kuwi, ora, sing, karo, kanggo, arep, wis, durung, carane, kula, menika, punapa, kados, sampeyan, panjenengan, ngendi, kowe,
    kumaha, naon, abdi, anjeun, teu, henteu, jeung, sareng, pikeun, ieu, eta, atuh, nuhun, tiasa, hoyong, carana, naha, iraha, sabaraha
  ms: >-
    awak, nak, kerana, sahaja, mahu, cuba, sila, bahawa, iaitu, kat, wang, perkhidmatan, syarikat, maklumat, cadangkan,
    berbeza, perbezaan, beza, selepas, sebarang, samada, manakala, mesej, emel, akaun, laluan, telefon, universiti, aktiviti, kualiti, ubat,
    sihat, kesihatan, ringgit, bercakap, faham, fikir, isnin, khamis, jumaat, ahad, projek, muzik, filem, soalan, jawapan, bajet, basikal, resipi

names:
  ar: (bahasa|bhs|berbahasa) arab
  cs: (bahasa|bhs|berbahasa) (ceko|ceska), bahasa cheska
  de: (bahasa|bhs|berbahasa) jerman
  en: (bahasa|bhs|berbahasa|basa|b) (inggris|inggrisnya|ingris|inggeris), (bahasa|bhs) (english|ing), inggris, inggrisnya
  es: (bahasa|bhs|berbahasa) spanyol(|nya)
  fi: (bahasa|bhs|berbahasa) (finlandia|suomi)
  fr: (bahasa|bhs|berbahasa) (prancis|perancis)(|nya)
  hi: (bahasa|bhs|berbahasa) hindi
  id: (bahasa|bhs|berbahasa|basa|b) (indonesia|indonesianya|indo)
  is: (bahasa|bhs|berbahasa) islandia
  it: (bahasa|bhs|berbahasa) (italia|itali)
  ja: (bahasa|bhs|berbahasa) jepang(|nya)
  ko: (bahasa|bhs|berbahasa) korea(|nya)
  nl: (bahasa|bhs|berbahasa) belanda
  pl: (bahasa|bhs|berbahasa) polandia, bahasa polski
  pt: (bahasa|bhs|berbahasa) (portugis|portugal)
  ru: (bahasa|bhs|berbahasa) rusia
  sv: (bahasa|bhs|berbahasa) swedia
  th: (bahasa|bhs|berbahasa) (thai|thailand)
  tr: (bahasa|bhs|berbahasa) turki
  uk: (bahasa|bhs|berbahasa) ukraina
  vi: (bahasa|bhs|berbahasa) vietnam
  zh: (bahasa|bhs|berbahasa) (mandarin|mandarinnya|cina|china|tionghoa|tiongkok), mandarin
  zh-Hans: (|bahasa) (mandarin|tionghoa) (sederhana|yang disederhanakan), (bahasa cina|bahasa china|aksara han|hanzi) sederhana
  zh-Hant: (|bahasa) mandarin (tradisional|taiwan), (bahasa tionghoa|bahasa cina|bahasa china|aksara han|hanzi) tradisional
  da: bahasa denmark
  el: bahasa yunani
  fa: bahasa (persia|farsi)
  he: bahasa ibrani
  la: bahasa latin
  ms: (bahasa|bhs|berbahasa) (melayu|malaysia)
  nb: bahasa norwegia
  tl: bahasa (tagalog|filipina)
  ur: bahasa urdu
  other: (bahasa|bhs|basa|berbahasa) (jawa|sunda|bali|madura|minang|batak|bugis|aceh|banjar|betawi|kanton|hokkien|sanskerta|khmer|jaksel), krama inggil, pinyin, romaji

frames:
  request: >-
    ^(gunakan|gunakanlah|pakai|pakailah|pake|pakek) {},
    (tolong|mohon|harap|silakan|selalu|hanya|wajib|harus|coba|dan|tapi|sekarang) (gunakan|menggunakan|pakai|pake) {}, (bisa|boleh) (pakai|pake) {},
    ^(|dalam) {} (saja|aja|dong|donk|ya|yah|please|plis|deh)$, ^dalam {}$, ^(|tolong|sekarang|ayo|kita) (ganti|beralih|pindah) (|ke|jadi) {},
    (kembali|balik) (|lagi) (ke|pakai|pake) {b* *}, bahasa (|jawaban|keluaran|output|respons|tujuan): {},
    bahasa (jawaban|keluaran|output|respons|default|utama) (adalah|harus) {}, (saya|aku) (hanya|cuma) (bisa|mengerti|paham|ngerti) {},
    (lanjut|lanjutkan|tetap) (dalam|pakai|pake|gunakan) {}, (ngomong|bicara) {} (saja|aja|dong|ya), (gunakan|pakai|pake) (hanya|selalu|cuma) {},
    (harus|wajib|mesti) (|dalam|pakai|pake) {b* *}, (tapi|tp) {b* *}$
  in: >-
    versi {},
    (dalam|dlm) {}, (dengan|dgn|menggunakan|gunakan|memakai|pakai|pake) {b* *}, (pakai|pake) {}, (buat*|bikin*|berikan|tulis*|minta|dalam) versi {},
    (jawab|jawablah|balas|bales|jelaskan|jelasin|tulis|ngobrol|jawabnya|jawabannya) {b* *}, (email|surat|puisi|esai|caption|judul|cerita|pidato|paragraf|kalimat|ringkasan|teks) {(bahasa|bhs|berbahasa) *}
  into: >-
    (ke|kedalam|ke dalam|menjadi|jadi) {}, (terjemahan|terjemahkan|translate|artikan) {}$
  source: >-
    dari {}, {} (ini|berikut|di bawah|di atas|tersebut|ke|menjadi), (dokumen|teks|konteks|sumber|aslinya) (|ini|tersebut) (|mungkin|ditulis|tertulis) dalam {}, (bertanya|menulis|tanya|nanya) (dalam|dengan|pakai|pake|menggunakan) {}
  refused: >-
    (jangan|jgn|bukan|tanpa|selain|daripada|alih alih|hindari|stop) (|dalam|dengan|pakai|pake|gunakan|menggunakan|campur) {}, (tidak|tak|nggak|gak|ga|gk) (usah|perlu|boleh) (|pakai|pake|dalam|menggunakan) {},
    (tidak|tak|nggak|gak|ga|gk|kurang|belum) (bisa|mengerti|ngerti|paham|lancar|fasih) {}, {} (saya|aku) (|masih) (jelek|buruk|kurang|pas pasan|lemah)
  topic: >-
    (belajar|mempelajari|mengajar|menguasai|kursus|les|guru|pelajaran|jurusan|ujian|tes|fasih|lancar|mahir|kemampuan|sastra) (|dalam) {},
    (diterbitkan|tersedia|diajarkan|dinyanyikan|tertulis|berpikir|wawancara|interview|rapat|presentasi|kuliah|buku|film|lagu) (dalam|dengan|pakai|pake) {},
    yang (ditulis dalam|menggunakan|memakai) {}, (persamaan|perbedaan|beda|bedanya|hubungan|mirip|dibandingkan) ... (dengan|dgn) {},
    (persamaan|perbedaan|hubungan|asal usul) (|antara) {}, (malah|terus|sering|suka) (menjawab|membalas|jawab) (dalam|dengan|pakai|pake) {},
    (negara|orang|penutur|buku|film|lagu|novel|situs|podcast|channel|aplikasi|sejarah|tentang) (|yang) {b* *},
    (di|liga|orang|negara|raja|ratu|kerajaan|pergi ke|liburan ke|pindah ke|jeruk|kunci) {(inggris|mandarin)}, (tentang|mengenai|antara|soal) {},
    (pentingnya|peran|manfaat|asal|perkembangan) {}

cues:
  reply: >-
    jawab, jawablah, jawabnya, jawaban*, menjawab, dijawab, balas, balaslah, bales, balasan, membalas, respons, respon, merespons, merespon,
    tanggapi, tanggapan, jelaskan*, jelasin, menjelaskan, dijelaskan, penjelasan, terangkan, uraikan, paparkan, gambarkan, deskripsikan, ceritakan,
    ceritain, sebutkan, sebutin, berikan, beri, kasih (tahu|tau|saya|aku|contoh), beritahu, sampaikan, katakan, rangkum*, ringkas*, simpulkan,
    bicara*, berbicara*, ngomong, ngobrol, mengobrol, berkomunikasi, bandingkan, analisis, sarankan, rekomendasikan, tampilkan, ulangi, ulang,
    lanjutkan, sekali lagi, keluaran, output, layani, intinya, poin (penting|utama), isinya, jabarkan, komunikasi, percakapan,
    (gak|nggak|tidak|ga) (ngerti|paham|mengerti), maksudnya, (cek|lihat|liat) (ini|apakah)
  write: >-
    tulis, tulislah, tuliskan*, tulisin, menulis, menuliskan, buat, buatlah, buatkan*, buatin, bikin, bikinin, bikinkan, membuat, membuatkan,
    susun*, karang, hasilkan, rancang, ubah, jadikan, (butuh|perlu) ... (surat|email|pesan|teks|iklan|deskripsi|caption), ketik*, rangkai*,
    siapkan, siapin, kirimin, jadiin, ubahin
  translate: terjemah*, menerjemah*, menterjemah*, diterjemah*, penerjemah, translate*, translet*, artikan, artiin, alih bahasa*, alihbahasakan
  rework: >-
    (lanjutkan|teruskan) (paragraf|cerita|teks|kalimat), balas (email|pesan|surat|ulasan|pelanggan), perbaiki, koreksi, betulkan, benerin, sunting,
    revisi, rapikan, rapihin, parafrase*, parafrasa*, tulis ulang, susun ulang, persingkat, perpendek, sederhanakan, perhalus,
    (cek|periksa) ... (ejaan|tata bahasa|grammar*|typo), lebih (sopan|formal|alami|natural|singkat|ramah|profesional|santai),
    (balas|bales|tanggapi) (email|pesan|surat|chat|ulasan), (buat*|tulis*) balasan, lanjutkan (cerita|teks), pesan commit,
    lebih (halus|luwes|resmi|baku|enak|tegas), haluskan, halusin, poles, rapiin, perbaikin, benahi, terdengar, (sudah|udah) (benar|bener),
    (balas|bales) (apa|gimana), bantu* (|saya|aku) (balas|bales|membalas)
  standing: >-
    mulai (sekarang|saat ini|dari sekarang), dari sekarang, seterusnya, ke depannya, kedepannya, selanjutnya, selalu, senantiasa, setiap, tiap,
    (semua|seluruh) (jawaban*|balasan*|pesan|respons|pertanyaan|teks), (percakapan|obrolan|chat) ini, sampai (saya|aku), beralih, ganti ke,
    (kembali|balik) ke, tetap (gunakan|pakai|jawab), untuk sementara, sepanjang, satu per satu, satu satu, satu satunya bahasa
  withdraw: >-
    (tidak|tak|nggak|gak|ga|jangan) ... lagi, berhenti, hentikan, stop, (sudah|udah) cukup, seperti (biasa|semula|sebelumnya), kembali normal,
    lupakan, batalkan, cukup, udahan, sudahi, capek, selesai, balik (ke|lagi)
  negation: jangan, janganlah, jgn, (tidak|tak|nggak|gak|ga|gk|tdk) (usah|perlu|boleh|mau), gausah, bukan, dilarang, hindari, berhenti, stop
  mirror: >-
    bahasa yang sama, bahasa (pengguna|user|pelanggan|penanya|pertanyaan*|mereka|percakapan|input|masukan),
    bahasa (yang|yg) (digunakan|dipakai|dipilih), bahasa (yang|yg) ... (gunakan|pakai),
    (sesuai|sesuaikan|ikuti|mengikuti|menyesuaikan) (|dengan) bahasa, kecuali ... (menulis|bertanya) (dalam|dengan) bahasa lain
  keep: bahasa (asli|aslinya|asal|asalnya|sumber|pengirim*|semula), (pertahankan|mempertahankan) bahasa*, (jangan|tanpa) (ubah|mengubah|ganti) bahasa*, bahasa (teks|dokumen|email)
  regardless: apa pun, apapun, meskipun, meski, walaupun, walau, sekalipun, terlepas, (tidak|tak) peduli, bahkan (jika|kalau)
  overridable: kecuali, secara (default|bawaan), bahasa (default|bawaan), utamakan, sebisa mungkin, biasanya, (jika|bila) memungkinkan
  condition: jika, jikalau, kalau, kalo, bila, apabila, ketika, seandainya, selain itu
  several: >-
    dwibahasa, (versi|secara|format|teks) bilingual,
    (dalam|ke|pakai|pake|dengan|versi) (dua|tiga|empat|lima|sepuluh|2|3|4|5|10|kedua|beberapa|berbagai|banyak) bahasa, dan sebaliknya,
    (beserta|dengan|dan|sertakan) (terjemahannya|artinya), bahasa ibu*, indonesia inggris, inggris indonesia
  tutoring: >-
    (cara|gimana|bagaimana) (mengatakan|mengucapkan|bilang|ngomong|membaca), apa (bahasa|bhs), (inggrisnya|jepangnya|koreanya|mandarinnya) (apa|dari), ajari, ajarin, ajarkan, latihan, berlatih, praktik, tata bahasa, grammar, tenses, kosakata, kosa kata,
    pelafalan, pengucapan, ungkapan, idiom, frasa, contoh kalimat, arti kata, kata kerja, (beda|bedanya|perbedaan), guru, tutor, koreksi (saya|aku), kuis
  about: >-
    kenapa, mengapa, kok, (bagaimana|gimana) (cara*|agar|supaya|biar), berapa lama, (sulit|susah) (tidak|nggak|gak|ga),
    apakah (sulit|susah|perlu|harus|wajib), haruskah, (saya|aku) (harus|sedang|lagi|pernah|kesulitan), tips,
    (chatbot|bot|aplikasi|model|bos|atasan|anak) (saya|aku), (dia|pelanggan|bos) (bilang|berkata|meminta), berapa, gaji, tarif, biaya, di mana,
    dimana, (perlu|harus|wajib) (bisa|gak|nggak|tidak), menyuruh, disuruh, diwajibkan, rekomendasikan
  part: nama (produk|variabel|fungsi|orang|merek|obat|tempat), istilah*, komentar, kata kunci, kutipan, singkatan, pesan error, kodenya, biarkan
  asks: >-
    apa, apakah, bagaimana, gimana, kenapa, mengapa, kapan, siapa, berapa, (di|ke|yang) mana, dimana, tolong, mohon, bisakah, bolehkah, dapatkah, bantu, bantuin, dong, (saya|aku) (mau|ingin|butuh|perlu|pengen)
  polite: tolong, mohon, harap, bisakah, bolehkah, dapatkah, (bisa|boleh) (tolong|minta|bantu), minta, dong, coba
  except: selain, kecuali
  points: >-
    (teks|dokumen|email|pesan|surat|artikel|kalimat|paragraf|kode|error|kontrak|tulisan) (ini|tersebut), berikut, di (atas|bawah), diatas, dibawah, terlampir, ini (apa|maksudnya|artinya), apa (maksud*|artinya|isi*), berdasarkan
  fillers: ya, iya, yap, tidak, nggak, gak, bukan, oke, sip, siap, baik, baiklah, terima kasih, makasih, trims, banyak, lanjut, lanjutkan, terus, lagi, mantap, bagus, betul, benar, boleh, paham, halo, hai, dong, kak, wkwk
  breaks: dan, tapi, tetapi, namun, melainkan, lalu, kemudian, atau, karena, sedangkan, soalnya
  language: bahasa, bhs, bahasanya
  chores: >-
    (judul|nama|tag) ... (percakapan|obrolan|chat), pertanyaan (lanjutan|tindak lanjut)
  exceptions: >-
    bahasa pemrograman, model bahasa, (tidak|bukan) hanya, bukan cuma, jangan lupa, (tanggung|bertanggung|penanggung) jawab, (ulang tahun|daur ulang|isi ulang), balas (dendam|budi), (kunci|liga|kerajaan) inggris, inggris raya, jeruk mandarin

labels:
  question: pertanyaan, tanya, pertanyaan (pengguna|saya|pelanggan), permintaan, kueri, tugas, instruksi, perintah, soal
  material: konteks, dokumen*, sumber, referensi, rujukan, hasil pencarian, teks, kutipan, artikel, bacaan, informasi, basis pengetahuan, latar belakang, lampiran, berkas, isi, konten, contoh
  user: pengguna, pelanggan, pembeli, manusia, saya
  assistant: asisten, admin, agen

meaning:
  not: tidak, tak, bukan, jangan, tanpa, hindari, dilarang, kecuali
  only: hanya, saja, cuma
  exactly: tepat, persis
  all: semua*, setiap, tiap, selalu, seluruh*, sepenuhnya
  some: beberapa, sebagian, banyak, kadang
  at_least: setidaknya, minimal, paling sedikit
  at_most: maksimal, paling banyak, tidak lebih dari
  1: satu, sebuah
  2: dua
  3: tiga
  4: empat
  5: lima
  6: enam
  7: tujuh
  8: delapan
  9: sembilan
  10: sepuluh
  100: seratus
  exceptions: tidak hanya, atau tidak, paling tepat

tasks:
  wordings:
    simplify:
      prompt: |-
        Berikut ini sebuah kalimat dan satu kata dari kalimat itu. Berikan satu sinonim yang lebih sederhana untuk menggantikan kata itu dalam kalimat, dalam bahasa kalimat tersebut. Tulis satu sinonim itu saja, tanpa tambahan apa pun.

        Kalimat: {sentence}
        Kata: {word}
        Sinonim yang lebih sederhana:
      restatement: Berikan satu sinonim yang lebih sederhana untuk kata yang dimaksud, dalam bahasa kalimatnya. Tulis satu sinonim itu saja.
      examples:
        - {sentence: Keluarga kami berdomisili di Bogor sejak tahun lalu., word: berdomisili, answer: tinggal}
        - {sentence: Hujan deras menjadi kendala bagi para petani., word: kendala, answer: masalah}
        - {sentence: Ia kerap datang terlambat ke kantor., word: kerap, answer: sering}
        - {sentence: Warga menerima donasi berupa beras dan selimut., word: donasi, answer: sumbangan}
    extract:
      prompt: |-
        Berikut ini sebuah bacaan dan pertanyaan tentangnya. Temukan jawabannya di dalam bacaan dan salin persis seperti yang tertulis, dalam bahasa bacaan tersebut. Tulis jawabannya saja, tanpa tambahan apa pun.

        Bacaan: {passage}
        Pertanyaan: {question}
        Jawaban:
      restatement: Salin jawaban atas pertanyaan itu persis dari bacaan, dalam bahasa bacaannya. Tulis jawabannya saja.
      correction: Salin dari bacaan hanya beberapa kata yang menjawab pertanyaan, dalam bahasa bacaannya. Jangan tulis kalimat atau hal lain.
      examples:
        - {passage: Taman bacaan di desa itu didirikan oleh Sari Wulandari. Kini koleksinya ribuan buku., question: "Siapa yang mendirikan taman bacaan itu?", answer: Sari Wulandari}
        - {passage: Setiap Sabtu anak-anak berlatih menari di balai desa., question: "Di mana anak-anak berlatih menari?", answer: di balai desa}
        - {passage: Dulu lahan itu ditanami tebu. Sekarang para petani menanam jagung., question: "Apa yang sekarang ditanam para petani?", answer: jagung}
        - {passage: Pasar itu dibangun pada tahun 1976 dan sudah dua kali diperluas., question: "Kapan pasar itu dibangun?", answer: tahun 1976}
        - {passage: "Pulau itu tidak punya jembatan, jadi para guru datang dengan perahu.", question: "Bagaimana para guru datang ke pulau itu?", answer: dengan perahu}
    classify:
      prompt: |-
        Berikut ini beberapa label dan sebuah teks. Pilih satu label yang paling sesuai dengan teks itu. Tulis satu label itu saja, persis seperti dalam daftar, tanpa tambahan apa pun.

        Pilihan label: {labels}
        Teks: {text}
        Label:
      restatement: "Jawab dengan tepat satu dari label berikut, dengan ejaan yang sama dan tanpa tambahan apa pun: {labels}"
      examples:
        - {text: "Barangnya bagus, pengiriman cepat, dan kemasannya rapi.", answer: positive}
        - {text: Baru dipakai dua hari sudah rusak. Kecewa sekali., answer: negative}
        - {text: Bahannya adem dan ukurannya pas. Pasti beli lagi., answer: positive}
        - {text: Warnanya tidak sesuai foto dan penjual tidak membalas pesan., answer: negative}
    translate:
      restatement: Terjemahkan teks yang diberikan sesuai permintaan, tanpa mengubah maknanya.
    choose:
      restatement: Pilih jawaban yang benar dari pilihan yang diberikan, sesuai permintaan.
    summarize:
      restatement: Ringkas teks yang diberikan sesuai permintaan.
  labels:
    good: baik, bagus
    bad: buruk, jelek
    positive: positif
    negative: negatif
    satisfied: puas
    dissatisfied: tidak puas
    neutral: netral
    mixed: campuran
    "yes": ya
    "no": tidak
    "true": benar
    "false": salah
    other: lainnya
  cues:
    simpler: >-
      sederhana, sederhanakan, menyederhanakan, penyederhanaan, disederhanakan, mudah, lebih (umum|lazim|gampang|simpel|awam), sehari hari,
      lebih (dikenal|familiar|akrab|dasar), kata (umum|biasa), termudah, tersederhana, paling (umum|lazim), lebih (populer|ringan|biasa), gampang,
      tidak terlalu (sulit|baku|formal)
    synonym: >-
      sinonim*, padanan*, pengganti*, ganti*, mengganti*, persamaan kata, makna* sama, arti* sama, kata (yang|lain yang) lebih, semakna, searti,
      tukar*
    extract: >-
      ekstrak*, mengekstrak*, diekstrak, salin*, menyalin, disalin, kutip, kutiplah, dikutip, mengutip, persis (seperti|sama|dari|sebagaimana),
      kata demi kata, apa adanya, ambil, ambillah, diambil (langsung|dari), potongan teks,
      (kata|frasa|bagian|potongan|rentang) (dari|dalam) (teks|bacaan|konteks|paragraf), secara harfiah, verbatim, sebagaimana tertulis,
      seperti (yang|) tertulis, potongan (kalimat|kata|paragraf|bacaan), tanpa (mengubah|diubah|parafrase|memparafrase*),
      jangan (mengubah|diubah|parafrase|memparafrase*), kutipan (langsung|persis|singkat|pendek), dengan kutipan, sama persis, tanpa perubahan,
      petik*, (bagian|potongan|frasa) terpendek
    classify: >-
      klasifikasi*, mengklasifikasi*, pengklasifikasi, kategori*, label*, sentimen*, golongkan, kelompokkan,
      (tentukan|nilai|nilailah|putuskan) apakah, emosi, tergolong, termasuk (kategori|ke),
      (pilih*|tentukan|identifikasi*|deteksi*) (topik|nada|jenis|tema|maksud|niat|prioritas|kelas), pilih* (salah|tepat) satu, tandai ... sebagai,
      mengelompokkan, menggolongkan
    choose: (jawaban|pilihan|opsi) yang (benar|paling tepat|tepat), huruf*, pilihan ganda, pilih* (jawaban|opsi)
    summarize: ringkas, ringkaslah, ringkaskan, ringkasan*, meringkas, rangkum*, merangkum, ikhtisar
    only: hanya, saja, cukup, (jawab|balas) (persis|tepat) dengan
    one: satu, sebuah sinonim
    bare: >-
      tanpa (tambahan|teks|kata), apa pun, (kata|label|sinonim|kategori)(nya|) saja, tanpa (basa basi|komentar|tanda baca),
      jangan (tambahkan|menambahkan), jawaban* saja, hanya (jawaban*|dengan jawaban*), sesingkat, selain (jawaban*|sinonim*|label*)
    more: >-
      jelaskan, penjelasan*, menjelaskan, alasan*, mengapa, kenapa, uraikan, langkah demi langkah, keyakinan, kalimat (lengkap|utuh), tulis ulang,
      secara rinci, kata kata* sendiri, tabel, terjemahkan, antonim, lawan kata, definisi, beberapa (sinonim|kata|pilihan|alternatif|jawaban),
      (dua|tiga|lima|3|5) (sinonim|alternatif|padanan|kata pengganti), buat* daftar, lebih dari satu, semua yang, pisahkan, dipisahkan,
      ekstrak semua
    sentence: kalimat*
    format: kurung, tanda kutip, tanda petik, huruf (kapital|besar|kecil), awalan, format*
    without: tanpa, jangan, tidak, tak, hindari, bukan
    exceptions: atau (tidak|bukan), tidak hanya, secara ringkas, dengan ringkas
  fields:
    text: judul, berita, tiket, email, cuitan, keluhan, teks, kalimat, bacaan, konteks, paragraf, dokumen, artikel, ulasan, komentar, pesan, masukan, wacana, kutipan
    word: kata, istilah
    question: pertanyaan, soal
    labels: topik, pilihan, opsi, daftar
    answer: jawaban, jawab, keluaran, hasil, label, kategori, sentimen, sinonim, padanan, ringkasan, terjemahan
    instruction: tugas, instruksi, petunjuk, aturan, catatan, perintah
    example: contoh
  or: atau, ataukah
  edges: >-
    sebagai, menjadi, dengan, ini, berikut, bersifat, bernada, adalah, kata, kategori, saja, hanya, antara, dalam, berdasarkan, tanpa, dan, jawab,
    persis
  not_stated: >-
    tidak (disebutkan|menyebutkan|dijelaskan|menjelaskan|ditemukan|tercantum|terdapat|memuat|diketahui|tersedia),
    tidak ada (informasi|jawaban|keterangan|dalam|di), tidak dapat (dijawab|ditentukan), tidak tahu
