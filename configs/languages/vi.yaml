# Tiếng Việt. Model-written; docs/language-packs.md describes every key.
steering:
  inferred:
    reminder: Hãy trả lời bằng tiếng Việt, trừ khi cuộc trò chuyện yêu cầu một ngôn ngữ khác.
    firm: Trừ khi cuộc trò chuyện yêu cầu một ngôn ngữ khác, hãy trả lời hoàn toàn bằng tiếng Việt, không xen từ của ngôn ngữ khác, nhưng giữ nguyên mã nguồn, tên riêng và định dạng được yêu cầu.
  requested:
    reminder: Hãy trả lời bằng tiếng Việt.
    firm: Hãy trả lời hoàn toàn bằng tiếng Việt, không xen từ của ngôn ngữ khác, nhưng giữ nguyên mã nguồn, tên riêng và định dạng được yêu cầu.

reasoning: Được rồi, tôi sẽ suy nghĩ bằng tiếng Việt. Trước hết

refusals: >-
  xin lỗi, rất tiếc, tôi không thể, mình không thể

words: >-
  và, của, là, có, không, được, trong, cho, với, các, những, một, này, đó, kia, ấy, để, khi, thì, mà, nhưng, hoặc, hay, nếu, vì, nên, bởi, tại, từ, đến, tới, về, ở,
  trên, dưới, giữa, ngoài, sau, trước, theo, bằng, như, cũng, đã, đang, sẽ, vẫn, còn, chưa, chỉ, rất, quá, lắm, hơn, nhất, đều, lại, ra, vào, rồi, nữa, luôn, bị, phải, cần, muốn,
  tôi, mình, bạn, chúng, họ, nó, gì, nào, sao, đâu, bao, nhiêu, thế, vậy, đây, mỗi, mọi, nhiều, cả, việc, sự, điều, cái, hãy, đừng, nhé, nha, ạ, à, ơi, giúp, tuy, dù, rằng

# The bare word is a country or an everyday word, so every name has "tiếng" or "ngữ".
names:
  ar: tiếng (ả rập|arab|a rập)
  cs: tiếng (séc|tiệp|czech)
  de: tiếng đức
  en: tiếng anh, anh ngữ, anh văn, tiếng anh (mỹ|anh), việt anh
  es: tiếng (tây ban nha|tbn)
  fi: tiếng phần lan
  fr: tiếng pháp, pháp ngữ
  hi: tiếng (hindi|hin đi)
  id: tiếng (indonesia|indo|in đô nê xi a)
  is: tiếng (iceland|ai xơ len)
  it: tiếng (ý|italia|italy)
  ja: tiếng nhật(| bản), nhật ngữ
  ko: tiếng hàn(| quốc), tiếng triều tiên, hàn ngữ
  nl: tiếng hà lan
  pl: tiếng ba lan
  pt: tiếng bồ đào nha
  ru: tiếng nga
  sv: tiếng (thụy|thuỵ) điển
  th: tiếng thái(| lan)
  tr: tiếng thổ nhĩ (kỳ|kì)
  uk: tiếng (ukraina|ukraine|ucraina|u crai na)
  vi: tiếng việt(| nam), việt ngữ, anh việt
  zh: tiếng (trung|trung quốc|hoa|quan thoại|hán), hoa ngữ, hán ngữ
  zh-Hans: (tiếng trung|tiếng trung quốc|tiếng hoa|chữ|chữ hán) giản thể, giản thể
  zh-Hant: (tiếng trung|tiếng trung quốc|tiếng hoa|chữ|chữ hán) phồn thể, phồn thể, tiếng (trung|hoa) đài loan
  da: tiếng đan mạch
  el: tiếng hy lạp
  fa: tiếng ba tư
  he: tiếng (do thái|hebrew)
  hu: tiếng hungary
  la: tiếng (latin|latinh|la tinh)
  mn: tiếng mông cổ
  ms: tiếng (mã lai|malaysia)
  nb: tiếng na uy
  tl: tiếng (philippines|tagalog)
  af: tiếng (afrikaans|hà lan nam phi)
  az: tiếng azerbaijan
  be: tiếng belarus
  bg: tiếng (bulgaria|bun ga ri)
  bn: tiếng (bengal|bengali|bangladesh)
  cy: tiếng wales
  eu: tiếng basque
  lg: tiếng ganda
  lt: tiếng (litva|lithuania)
  mi: tiếng (maori|māori)
  ro: tiếng (romania|rumani)
  sn: tiếng shona
  sk: tiếng (slovak|slovakia)
  ta: tiếng tamil
  ur: tiếng urdu
  xh: tiếng xhosa
  zu: tiếng zulu
  other: chữ (hán|nôm), tiếng (lào|khmer|campuchia|miến điện|myanmar|quảng đông|phạn|nepal), chữ nôm, bính âm

frames:
  request: >-
    ^(dùng|sử dụng|nói|xài) {}(| đi| nhé| nha| thôi| giúp| nào)$, (hãy|vui lòng|làm ơn|xin|chỉ|luôn|cứ) (dùng|sử dụng|nói|xài) {},
    ^(|giờ|bây giờ|hãy|từ giờ) (chuyển|đổi) (sang|qua|về|lại) {}, (quay|trở) (lại|về) {},
    ^(|bằng) {} (đi|nhé|nha|nhá|thôi|ạ|giúp mình|giúp tôi|được không|đc ko)$, ^bằng {}$, ngôn ngữ (|trả lời|đầu ra|phản hồi|đích): {},
    ngôn ngữ (trả lời|đầu ra|phản hồi|mặc định|giao tiếp) (là|phải là|luôn là) {},
    (câu trả lời|phản hồi|đầu ra) (phải|luôn|đều) (là|dùng|sử dụng) {}, (tôi|mình|em) chỉ (biết|hiểu|đọc được) {}, phải (là|bằng|viết bằng) {}
  in: >-
    bằng {}, bằng (ngôn ngữ|thứ) {}, (dùng|sử dụng) {}, (trả lời|rep|viết|viết lại|giải thích|tóm tắt|nói chuyện|chat) {},
    (viết|soạn|làm|tạo|thêm|một|cho tôi|cho mình) (bản|phiên bản) {}, (trả lời|viết) trong {},
    (viết|soạn) ... (email|mail|thư|đoạn văn|bài văn|bài luận|bài thơ|tiêu đề|caption|tin nhắn|câu|cv) {}
  into: >-
    (sang|qua|ra|thành) {}, (sang|qua|ra|thành) ngôn ngữ {}, dịch {}$, bản dịch {}
  source: >-
    từ {}, {} (sang|qua|thành), {} (này|sau|sau đây|dưới đây|bên dưới|ở trên), (tài liệu|văn bản|bản gốc|ngữ cảnh) (|là|bằng|có thể bằng|có thể là) {}, (hỏi|nhắn) bằng {}
  refused: >-
    (không|ko|đừng|chớ|khỏi|cấm|tránh|ngừng) (|được|cần|có) (dùng|sử dụng|xài|nói|viết|chèn|xen|pha|trộn) {}, (không|ko) (phải|cần|muốn|lấy) (|bằng|là) {}, (thay vì|thay cho|ngoại trừ) (|bằng|dùng) {},
    (không|ko|chẳng|chả) (biết|hiểu|rành|giỏi|đọc được|nói được) {}, {} (của tôi|của mình|của em|) (kém|yếu|tệ|dở|không tốt)
  topic: >-
    (học|dạy|luyện|thi|giỏi|ôn|thạo|môn|lớp|trình độ|chứng chỉ|trung tâm) {},
    (phỏng vấn|họp|giảng dạy|dạy|học|thuyết trình|suy nghĩ|xuất bản|hát|hiển thị|sách|phim) bằng {},
    (được|bị) (viết|dịch|nói|in) (bằng|sang|ra) {}, (cứ|toàn|hay|tự nhiên) trả lời (|bằng) {}, (lấy|có|thi|đổi|nộp|loại|tấm) bằng {},
    (người|nước|quốc gia|dân|biết|cách|tập|luyện|học) (nói|dùng|sử dụng|viết) {},
    (giao diện|bàn phím|điện thoại|máy|windows) ... (sang|về|thành) {}, trong {}, (về|giữa) {}, (của|lịch sử|vai trò) {}

cues:
  reply: >-
    trả lời, phản hồi, hồi đáp, đáp lại, giải đáp, rep, giải thích, mô tả, miêu tả, trình bày, giới thiệu, tóm tắt, tóm lược, liệt kê,
    nêu (ra|các|những|rõ), kể (cho|về|lại|một|tên), cho (tôi|mình|em|tớ|tui), nói (lại|cho|với|chuyện|về), trò chuyện, giao tiếp, trao đổi, chat,
    tư vấn, hướng dẫn, gợi ý, đề xuất, so sánh, phân tích, đưa ra, cung cấp, đầu ra, trả về, tiếp tục, nhắc lại, lặp lại, lần nữa, ý chính, nói gì,
    nội dung chính, rút ra, diễn giải, (không|ko) hiểu, xem (giúp|giùm|hộ)
  write: >-
    viết, soạn, sáng tác, tạo (ra|một|cho|giúp|nội dung|tiêu đề), hãy tạo, làm (một|bài|thơ), đặt (tên|tiêu đề), nghĩ (ra|giúp),
    cần ... (lá thư|bức thư|email|tin nhắn|đoạn văn|bài viết|mô tả), cho xin, nghĩ cho, đổi (câu|đoạn|cái), làm (giúp|cho|hộ), ghi
  translate: dịch, chuyển ngữ, chuyển (đoạn|câu|bài|văn bản|nội dung)
  rework: >-
    trả lời (email|thư|tin nhắn|khách), viết tiếp, (sửa|chỉnh) (lại|lỗi|giúp|giùm|hộ|câu|đoạn|bài|email|ngữ pháp), chỉnh sửa, hiệu đính, biên tập,
    viết lại, diễn đạt lại, rút gọn, trau chuốt, (kiểm tra|check|soát) (lỗi|ngữ pháp|chính tả),
    (tự nhiên|lịch sự|trang trọng|ngắn gọn|mượt|chuyên nghiệp|thân thiện) hơn, (trả lời|phản hồi|rep) ... (email|mail|thư|tin nhắn) (này|sau),
    thư (trả lời|phản hồi), commit message, (mềm mại|nhẹ nhàng|tự tin|trang trọng|hay|gọn) hơn, bớt (cứng|gắt|trang trọng), nghe (cho|có vẻ),
    chuốt, (đúng|ổn) (chưa|ngữ pháp), (trả lời|rep) (sao|thế nào), giúp (mình|tôi|em) trả lời
  standing: >-
    từ (giờ|nay|bây giờ|đây|lúc này), trở đi, về sau, luôn luôn, ^luôn, (hãy|phải|bạn|và) luôn, lúc nào cũng,
    (mọi|mỗi|từng|tất cả|tất cả các) (câu|tin nhắn|phản hồi|đoạn|nội dung), cuộc (trò chuyện|hội thoại) này, (cho|) đến khi,
    (chuyển|đổi) (sang|qua|về), quay (lại|về), tạm thời, suốt, ngôn ngữ duy nhất, lần lượt
  withdraw: >-
    (không|ko|đừng|khỏi) ... nữa, (ngừng|dừng|thôi) (dịch|trả lời|dùng), như (cũ|trước|bình thường|lúc đầu), đủ rồi, (hủy|huỷ|bỏ) yêu cầu,
    thôi (khỏi|không|đừng), chán, ^thôi, bỏ (qua|đi)
  # Without its accents "đừng" is also "dùng", so it counts only before a verb.
  negation: >-
    đừng (|có|bao giờ) (trả lời|dùng|sử dụng|viết|nói|dịch|chèn|xài|giải thích|rep), (không|ko) (cần|được phép|nên|bao giờ|muốn|phải), (không|ko) (|được) (trả lời|dùng|sử dụng|viết|dịch|phản hồi),
    tuyệt đối không, khỏi (cần|dịch), nghiêm cấm, tránh (dùng|sử dụng), (ngừng|dừng|thôi) (dịch|trả lời)
  mirror: >-
    cùng (|một) (ngôn ngữ|thứ tiếng), ngôn ngữ (|chính) (của|mà|) (người dùng|khách|khách hàng|người hỏi|câu hỏi|họ|tin nhắn|cuộc trò chuyện), ngôn ngữ (tương ứng|đầu vào), (bằng|theo) (|đúng) ngôn ngữ đó, theo ngôn ngữ
  keep: ngôn ngữ (gốc|ban đầu|nguồn), giữ (|nguyên) ngôn ngữ, không (đổi|thay đổi) ngôn ngữ, ngôn ngữ của (văn bản|người gửi|email|bản gốc|tài liệu)
  regardless: bất kể, dù, cho dù, kể cả, ngay cả khi, không phân biệt, mọi trường hợp, bất (kỳ|cứ) ngôn ngữ
  overridable: trừ (khi|phi|trường hợp), mặc định, ưu tiên, thông thường, nếu (có thể|được)
  condition: nếu, khi (người dùng|khách|được|không), trong trường hợp, ngược lại, còn không
  several: >-
    (bản|dạng|kiểu|viết|bằng|lời|dịch) song ngữ, song ngữ (anh|việt|trung|nhật|hàn),
    (bằng|sang|ra|trong) (|cả) (hai|ba|bốn|năm|mười|nhiều|các|2|3|4|5|10) (ngôn ngữ|thứ tiếng), và ngược lại, kèm (|theo) bản dịch,
    (bằng|sang) một ngôn ngữ khác, tiếng mẹ đẻ, kèm (nghĩa|dịch|lời dịch)
  tutoring: >-
    (nói|đọc|viết) (|như) thế nào, (nói|đọc|viết) (sao|làm sao), (tiếng anh|tiếng nhật|tiếng trung|tiếng hàn|gọi|nghĩa) là gì, phát âm, luyện (tập|nói|nghe|giao tiếp|viết|hội thoại), thực hành, dạy (tôi|mình|em|tớ), ngữ pháp, từ vựng,
    mẫu câu, cụm từ, thành ngữ, đặt câu, chia động từ, cách dùng, phân biệt, khác nhau, giáo viên, gia sư, bài tập, sửa lỗi cho
  about: >-
    (tại|vì) sao, ^sao, làm (sao|thế nào|cách nào), bao lâu, có khó, khó không, có nên, có cần, (tôi|mình|em) (phải|đang|bị|từng),
    (chatbot|bot|ứng dụng|mô hình|sếp|con) (của|) (tôi|mình|em), (khách|sếp|họ) (bảo|nói là|nói rằng), bí quyết, mẹo, bao nhiêu, lương, ở đâu,
    học phí, có (được|phải|dễ), bắt (tôi|mình|em|chúng tôi)
  part: tên (riêng|biến|hàm|sản phẩm|thuốc|thương hiệu), thuật ngữ, từ chuyên ngành, chú thích, comment, từ (khóa|khoá), trích dẫn, từ viết tắt, câu lệnh, giữ nguyên, để nguyên
  asks: >-
    là gì, gì$, (tại|vì|làm) sao, thế nào, ra sao, ở đâu, khi nào, bao (nhiêu|lâu|giờ), (không|ko|chưa|nhỉ|vậy|nhé|nha|ạ|hả)$, ^hãy, vui lòng, làm ơn, giúp, giùm, cho (tôi|mình|em) hỏi, cho hỏi, (tôi|mình|em) (muốn|cần), bạn có thể
  polite: vui lòng, làm ơn, ^hãy, giúp (mình|tôi|em|tớ), giùm, hộ (mình|tôi|em), cho xin, bạn có thể, được không, đc ko, (em|mình|tôi) cần
  except: ngoài, ngoại trừ, khác
  points: >-
    (đoạn|đoạn văn|văn bản|tài liệu|bài|bài viết|email|thư|câu|lỗi|code|cái|hợp đồng|nội dung|tin nhắn) (này|sau|trên), sau đây, dưới đây, bên (dưới|trên), ở trên, đây là, đính kèm, nghĩa là gì, dựa (vào|trên)
  fillers: vâng, dạ, ừ, ừm, ờ, có, không, ko, được, đc, rồi, đúng, đúng rồi, oke, cảm ơn, cám ơn, bạn, nhiều, nhé, nha, ạ, tiếp, tiếp tục, tiếp đi, nữa, thêm, hay quá, tốt, hiểu rồi, chào, xin chào
  breaks: và, nhưng, rồi, sau đó, mà hãy, còn, vì, chứ, hoặc
  language: ngôn ngữ, thứ tiếng
  chores: >-
    (tiêu đề|đặt tên|gắn thẻ) ... (cuộc trò chuyện|hội thoại|đoạn chat), câu hỏi (tiếp theo|gợi ý|tiếp nối)
  exceptions: >-
    ngôn ngữ lập trình, mô hình ngôn ngữ, không (chỉ|những), đừng quên, dịch (vụ|bệnh|tễ|chuyển|cúm), (giao|chiến|đại|dung|miễn|biên|ổ|mùa|phòng|chống) dịch,
    nổi tiếng (nhất|ở), (nổi|danh|lên) tiếng (hoa|trung|ý|thái|đức), tiếng anh (ấy|ta|trai|em), tiếng trung (bình|tâm|thực), tiếng ý (kiến|nghĩa), tiếng pháp (luật|lý), tiếng thái độ, đơn giản thể

labels:
  question: câu hỏi, hỏi, câu hỏi của (người dùng|khách hàng|tôi), yêu cầu, yêu cầu của người dùng, truy vấn, nhiệm vụ, đề bài
  material: ngữ cảnh, bối cảnh, tài liệu(| tham khảo), thông tin(| tham khảo), nguồn, kết quả(| tìm kiếm), văn bản, đoạn văn, đoạn trích, bài viết, nội dung, dữ liệu, kiến thức, tệp(| đính kèm), ví dụ
  user: người dùng, khách, khách hàng, người hỏi, tôi
  assistant: trợ lý, trợ lí, nhân viên, tư vấn viên

meaning:
  not: không, đừng, chẳng, chưa, tránh, cấm, trừ khi
  only: chỉ, duy nhất
  exactly: chính xác
  all: tất cả, mọi, mỗi, luôn, toàn bộ, hoàn toàn
  some: một (số|vài), vài, nhiều, đôi khi
  at_least: ít nhất, tối thiểu
  at_most: tối đa, nhiều nhất, không quá
  1: một
  2: hai
  3: ba
  4: bốn
  5: năm (từ|câu|ý|dòng)
  6: sáu
  7: bảy
  8: tám
  9: chín
  10: mười
  100: trăm
  exceptions: không chỉ, hay không

tasks:
  wordings:
    simplify:
      prompt: |-
        Dưới đây là một câu và một từ trong câu đó. Hãy đưa ra đúng một từ đồng nghĩa đơn giản hơn có thể thay cho từ ấy trong câu, bằng ngôn ngữ của câu. Chỉ viết một từ đồng nghĩa đó, không thêm gì khác.

        Câu: {sentence}
        Từ: {word}
        Từ đồng nghĩa đơn giản hơn:
      restatement: Hãy đưa ra đúng một từ đồng nghĩa đơn giản hơn cho từ đã nêu, bằng ngôn ngữ của câu. Chỉ viết một từ đồng nghĩa đó.
      examples:
        - {sentence: Gia đình tôi cư trú ở Huế đã mười năm., word: cư trú, answer: sống}
        - {sentence: Chiếc phi cơ hạ cánh lúc chín giờ., word: phi cơ, answer: máy bay}
        - {sentence: Bạn có thể sử dụng máy tính của tôi., word: sử dụng, answer: dùng}
        - {sentence: Khách cần thanh toán trước khi nhận hàng., word: thanh toán, answer: trả tiền}
    extract:
      prompt: |-
        Dưới đây là một đoạn văn và một câu hỏi về đoạn văn đó. Hãy tìm câu trả lời trong đoạn văn và chép lại nguyên văn, bằng ngôn ngữ của đoạn văn. Chỉ viết câu trả lời, không thêm gì khác.

        Đoạn văn: {passage}
        Câu hỏi: {question}
        Trả lời:
      restatement: Hãy chép nguyên văn câu trả lời từ đoạn văn, bằng ngôn ngữ của đoạn văn. Chỉ viết câu trả lời.
      correction: Chỉ chép từ đoạn văn vài từ trả lời cho câu hỏi, bằng ngôn ngữ của đoạn văn. Không viết thành câu và không viết gì thêm.
      examples:
        - {passage: Tiệm sách đầu ngõ do bà Nguyễn Thị Lan mở. Nay con trai bà trông coi tiệm., question: "Ai đã mở tiệm sách?", answer: bà Nguyễn Thị Lan}
        - {passage: "Mỗi tối thứ bảy, đội văn nghệ tập hát ở sân đình.", question: "Đội văn nghệ tập hát ở đâu?", answer: ở sân đình}
        - {passage: Trước kia cả làng trồng mía. Bây giờ người dân trồng thanh long., question: "Bây giờ người dân trồng gì?", answer: thanh long}
        - {passage: Cây cầu được xây năm 1985 và đã được sửa hai lần., question: "Cây cầu được xây khi nào?", answer: năm 1985}
        - {passage: Cù lao chưa có cầu nên học sinh đến trường bằng đò., question: "Học sinh đến trường bằng cách nào?", answer: bằng đò}
    classify:
      prompt: |-
        Dưới đây là một số nhãn và một văn bản. Hãy chọn đúng một nhãn phù hợp nhất với văn bản. Chỉ viết một nhãn đó, y như trong danh sách, không thêm gì khác.

        Các nhãn: {labels}
        Văn bản: {text}
        Nhãn:
      restatement: "Hãy trả lời bằng đúng một trong các nhãn sau, giữ nguyên cách viết và không thêm gì khác: {labels}"
      examples:
        - {text: "Hàng đẹp, giao nhanh, đóng gói cẩn thận.", answer: positive}
        - {text: Mới dùng hai ngày đã hỏng. Quá thất vọng., answer: negative}
        - {text: "Vải mát, mặc vừa vặn, lần sau sẽ mua tiếp.", answer: positive}
        - {text: "Màu khác hẳn trong ảnh, nhắn tin thì không ai trả lời.", answer: negative}
    translate:
      restatement: Hãy dịch văn bản đã cho theo yêu cầu và giữ nguyên ý nghĩa.
    choose:
      restatement: Hãy chọn đáp án đúng trong các phương án đã cho theo yêu cầu.
    summarize:
      restatement: Hãy tóm tắt văn bản đã cho theo yêu cầu.
  labels:
    good: tốt
    bad: tệ, xấu
    positive: tích cực
    negative: tiêu cực
    satisfied: hài lòng
    dissatisfied: không hài lòng
    neutral: trung lập, trung tính
    mixed: lẫn lộn
    "yes": có
    "no": không
    "true": đúng
    "false": sai
    other: khác
  cues:
    simpler: đơn giản, dễ hiểu, dễ hơn, thông dụng, phổ biến hơn
    synonym: đồng nghĩa, thay thế, thay cho, cùng nghĩa, từ (đơn giản|dễ hiểu) hơn
    extract: trích xuất, trích (ra|nguyên|đúng|dẫn|câu), nguyên văn, sao chép, chép lại, y nguyên
    classify: phân loại, nhãn, cảm xúc, sắc thái, xác định, danh mục
    choose: (đáp án|phương án) đúng, chữ cái, trắc nghiệm
    summarize: tóm tắt, tóm lược
    only: chỉ
    one: một (từ|nhãn|trong), duy nhất, đúng một
    bare: gì khác, gì thêm, chỉ (viết|ghi|đưa ra|trả về) (câu trả lời|đáp án), ngắn nhất
    more: >-
      giải thích, lý do, lí do, tại sao, vì sao, câu (đầy đủ|hoàn chỉnh), viết lại, chi tiết, dạng bảng, dịch sang, liệt kê, nhiều (từ|nhãn),
      các từ đồng nghĩa, (hai|ba|năm|3|5) từ đồng nghĩa, dấu phẩy, ít nhất
    sentence: câu văn, nguyên câu, câu chứa
    format: ngoặc, chữ hoa, in hoa, viết hoa, chữ thường, tiền tố, định dạng
    without: không, đừng, miễn
  fields:
    text: câu, đoạn văn, văn bản, ngữ cảnh, đánh giá, bình luận, nhận xét, nội dung, tin nhắn
    word: từ
    question: câu hỏi
    labels: các nhãn, lựa chọn, phương án
    answer: trả lời, câu trả lời, đáp án, kết quả, nhãn, cảm xúc, từ đồng nghĩa, tóm tắt, bản dịch
    instruction: nhiệm vụ, yêu cầu, hướng dẫn
    example: ví dụ
  or: hoặc, hay
  edges: là, thành, bằng, lời, và
  not_stated: không (được|) (đề cập|nhắc|nêu|nói|cho biết|cung cấp), không có (thông tin|câu trả lời), không (thể xác định|tìm thấy)
