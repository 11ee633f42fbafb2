# Íslenska. Model-written; docs/language-packs.md describes every key.
steering:
  inferred:
    reminder: Svaraðu á íslensku, nema beðið sé um annað tungumál í samtalinu.
    firm: Svaraðu eingöngu á íslensku og án orða úr öðrum tungumálum, nema beðið sé um annað tungumál í samtalinu, en haltu kóða, nöfnum og umbeðnu sniði óbreyttu.
  requested:
    reminder: Svaraðu á íslensku.
    firm: Svaraðu eingöngu á íslensku og án orða úr öðrum tungumálum, en haltu kóða, nöfnum og umbeðnu sniði óbreyttu.

reasoning: Allt í lagi, ég hugsa þetta á íslensku. Fyrst

refusals: >-
  því miður, fyrirgefðu, afsakaðu, ég get ekki, get ég ekki

words: >-
  og, eða, en, að, sem, ef, þegar, því, þó, þótt, svo, heldur, hvort, nema, meðan, enda, bæði,
  ég, þú, hann, hún, það, við, þið, þeir, þær, þau, mig, mér, þig, þér, sig, sér, okkur, honum, henni, þeim, þess, þeirra, hans, hennar, minn, mín, mitt, þinn, þín, þitt,
  er, ert, eru, var, voru, vera, verið, sé, verður, verða, hefur, hef, hafa, hafði, getur, get, geta, þarf, má, mun, skal, vil, ætti,
  ekki, enginn, ekkert, líka, einnig, bara, aðeins, mjög, meira, hér, þar, nú, þá, síðan, alltaf, aldrei, oft, eitthvað, enn,
  í, á, af, um, til, frá, með, fyrir, eftir, úr, yfir, undir, milli, hjá, án, vegna, gegn, samkvæmt, áður,
  hvað, hver, hvar, hvenær, hvernig, hvaða, hversu, þessi, þetta, þessu, þessa, þessum, allt, allir, öll, annað, sama, eins, þannig

adjectives: before

names:
  ar: arabísk(a|u|an|unni|t)
  cs: tékknesk(a|u|an|unni|t)
  de: þýsk(a|u|an|unni|t|ri), thýsku
  en: ensk(a|u|an|una|unni|t|ri)
  es: spænsk(a|u|an|unni|t|ri), spaensku
  fi: finnsk(a|u|an|unni|t|ri)
  fr: franska, frönsku, frönskunni, franskri
  hi: hindí
  id: indónesísk(a|u|an|unni)
  is: íslensk(a|u|an|una|unni|t|ri), íslenzk(a|u)
  it: ítalska, ítölsku, ítölskunni, ítalskri
  ja: japanska, japönsku, japönskunni, japanskri
  ko: kóresk(a|u|an|unni), kóreönsku
  nl: hollensk(a|u|an|unni|t), flæmsk(a|u)
  pl: pólsk(a|u|an|unni|t|ri)
  pt: portúgalska, portúgölsku, portúgölskunni
  ru: rússnesk(a|u|an|unni|t|ri)
  sv: sænsk(a|u|an|unni|t|ri), saensku
  th: (taí|tæ)lensk(a|u|an|unni)
  tr: tyrknesk(a|u|an|unni|t)
  uk: úkraínsk(a|u|an|unni|t)
  vi: víetnamska, víetnömsku, víetnamísku
  zh: kínversk(a|u|an|unni|t|ri), mandarín, mandarínsku
  zh-Hans: einfölduð kínverska, (einfaldaða|einfaldaðri|einfaldaðrar) kínversku
  zh-Hant: hefðbundin kínverska, (hefðbundna|hefðbundinni|hefðbundinnar) kínversku
  bg: búlgarska, búlgörsku
  ca: katalónsk(a|u)
  da: danska, dönsku, dönskunni, danskri
  el: grísk(a|u)
  fa: persnesk(a|u)
  he: hebresk(a|u)
  hu: ungversk(a|u)
  la: latínu
  lt: litháísk(a|u), litáísk(a|u)
  lv: lettnesk(a|u)
  nb: norsk(a|u|unni|ri)
  ro: rúmensk(a|u)
  sk: slóvakísk(a|u)
  other: færeysk(a|u), grænlensk(a|u), forníslensk(a|u), fornnorræn(a|u), forngrísk(a|u), samísk(a|u), kantónsk(a|u), kúrdísk(a|u)

frames:
  request: >-
    (talaðu|talið|notaðu|^notið|^tölum|^notum) (|bara|aðeins|alltaf|eingöngu|einungis|frekar) {},
    (þú átt að|þú skalt|viltu|geturðu|getur þú) (|alltaf) (tala|talað|nota|notað) {}, ^(|á) {} (takk|vinsamlegast),
    (vinsamlegast|endilega|helst) á {}$, ^(|og|en|núna|nú|og núna|bara|aðeins|alltaf|frekar|aftur|allt) á {*(sku|hindí)}$,
    ^(bara|aðeins|frekar) {}$, ^á {} (núna|frekar|í staðinn), (skiptu|skiptum|skipta|farðu|förum) (|aftur) (|yfir) (í|á) {},
    (haltu|höldum|halda) áfram á {}, haltu þig við {}, (tungumál|svarmál|markmál): {},
    (tungumál svars*|tungumál svara|sjálfgefið tungumál|tungumálið þitt) ... {}, ég (tala|skil|kann|les) (bara|aðeins|eingöngu) {},
    (fá|fengið|hafðu|hafa) (þetta|það|svarið) á {}, ^ekki á ... heldur á {}, (tungumál svars*|tungumál svara|sjálfgefið tungumál): {},
    (þarf|á|verður|má) (|að) vera á {}
  in: >-
    á {*(sku|zku|hindí|ínu|mandarín)}, á (einfaldri|góðri|réttri|vandaðri|skýrri|auðskilinni|formlegri|eðlilegri|léttri|breskri|amerískri|bandarískri|brasilískri) {}, á {} (máli|tungu),
    {} (útgáfu|þýðingu|samantekt), (vera|séu|sé) (|alltaf) (skrifað|skrifuð|skrifaður) á {}
  into: >-
    yfir (á|í) {}, yfir á (einfalda|góða|vandaða|formlega|eðlilega|breska|ameríska) {}, til {*sku}
  source: >-
    (úr|frá|af) {}, (þennan|þessa|þetta|þessum|eftirfarandi) {} (text*|grein*|setning*|bréf*|skjal*|póst*),
    (er|eru|var|voru) (|skrifað|skrifuð|skrifaður) á {}, (getur|geta) verið á {}, (^|þýddu|þýða|þýðing) {} yfir, (frummál|upprunamál): {},
    (kom|komu|kemur) á {}
  refused: >-
    (ekki|aldrei|ekki lengur) (á|yfir á) {}, (enga|ekki|án|nema) {}, ekki (nota|tala) {}, (í staðinn fyrir|í stað|frekar en) (|á) {}, (slepptu|forðastu|hættu með|nóg af) {},
    (tala|skil|kann|les) (ekki|enga|varla|litla|illa|ekki mikla) {}, {} mín er ... (léleg|slæm|góð|ryðguð)
  topic: >-
    (læra|læri|lærir|lært|lærði|kenna|kennir) {}, (námskeið*|próf*|nám|góður|góð|lélegur|léleg|betri) í {},
    (skrifaðar|skrifaðir|gefin út|gefnar út|kennt|kennd|talsett*|fáanleg*|hugsa|dreyma) á {},
    (hann|hún|það|spjallmenni*|líkanið|botti*) ... (svarar|skrifar|talar) ... á {}, (svaraði|skrifaði|talaði) (|mér) á {},
    (bækur|bókum|myndir|kvikmyndir|þætti*|hlaðvörp|lög|viðtal*|atvinnuviðtal*|fundir|nám) á {},
    á {} (heimili|vefsíðu|vefsíðum|síðunni|krónunni|þjóðinni|ströndinni), á {} (*in|*ana|*ina|*unum|*inu|*inni|*anna)$, (um|milli|en) {}

cues:
  reply: >-
    svaraðu, svarið, svara, svarað, svarar, svarir, svar, svör, svörin, svörum, útskýr*, skýrðu, lýstu, lýsa, lýst, segðu, segið, sagt (mér|þetta),
    segja (mér|þetta), talaðu, talið, tala, talað, tölum, þú talar, spjallaðu, spjöllum, gefðu, gefið mér, nefndu, teldu upp,
    (taktu|dragðu|tekið|dregið) ... saman, samantekt*, endurtaktu, endurtaka, sýndu, berðu saman, greindu, mæltu með, skilgreindu, skilaðu,
    samskipti, það sama, aftur, hjálpaðu, aðalatriði*, um hvað, útlistaðu, fræddu, greindu frá, skil (ekki|ekkert), kíktu á
  write: >-
    (vantar|þarf) ... (bréf|tölvupóst|skilaboð|texta|auglýsingu|lýsingu), skrifaðu, skrifið, skrifa, skrifað, þú skrifar, semdu, semja, samið,
    (búðu|búa|búið) til, gerðu, útbúðu, útbúa, orðaðu, yrktu, settu, endurskrif*, hafðu,
    (mig vantar|ég þarf|ég vil fá) (bréf|kynningarbréf|tölvupóst|texta|ljóð|sögu|lýsingu|auglýsingu), hentu, hent, skelltu, skellt, sett,
    sendu mér, græjaðu, græjað
  translate: þýddu, þýða, þýðið, þýtt, þýðing*, þýðand*, þú þýðir, snaraðu, snarað, thyddu
  rework: >-
    leiðréttu, leiðrétta, leiðrétt, (lestu|lesa|lesið|farðu|fara|farið) yfir, prófarkal*, yfirfar*, lagaðu, lagfærðu, endurskrif*, umorða*,
    endurorða*, styttu, stytta, stytt, einfaldaðu, bættu (þennan|þetta|textann),
    (gerðu|gera|gert) ... (vinalegr*|kurteis*|formlegr*|styttr*|skýrar*|eðlilegr*), athugaðu ... (stafsetning*|málfræði*|málfar*),
    (svaraðu|svara|svar við) (þessum|þessu) (póst*|tölvupóst*|skilaboð*|bréf*|boði), (skrifaðu|semdu) svar,
    (lagað|laga|lagfært|lagfæra) (þetta|þennan|textann), (vinalegr|kurteisar|kurteislegr|formlegr|fagmannlegr|eðlilegr|mýkr)*, hljómi, hljómar,
    snyrtu, pússaðu, fínpúss*, er þetta rétt, hverju á ég að svara, hjálpaðu mér að svara
  standing: >-
    héðan (í frá|af), hér eftir, frá og með (núna|þessu), framvegis, í framtíðinni, alltaf, ávallt, ætíð, það sem eftir er, hverja, hverri,
    hverju sinni, allt sem, öll (svör*|skilaboð*), öllum, þangað til, þar til, eingöngu, þessu (samtali|spjalli), skiptu, skiptum, haltu þig við,
    í bili, allan tímann, eina tungumál*, öll samskipti, eina í einu
  withdraw: >-
    hættu, hætta að, hættið, ekki (lengur|meira), ekki ... lengur, (komið|þetta er) nóg, eins og (áður|venjulega), gleymdu (því|þessu), hætta, nóg,
    búið, búin með, búinn með, sleppa, sleppum
  negation: ekki, aldrei, hættu, hættið, forðastu, forðast, slepptu, óþarfi, óþarft, hvorki
  mirror: >-
    (sama|því) (tungumáli|máli) (og|sem), sama (tungumál|tungumáli),
    (tungumál|tungumáli|máli) (notand*|viðskiptavin*|spurning*|fyrirspurn*|samtal*|skilaboð*|spyrjand*|gest*),
    tungumál* sem ... (notand*|viðskiptavin*|spurning*|spurt|ég), (hans|hennar|þeirra|mínu) tungumáli, tungumáli (hans|hennar|þeirra),
    nema ... skrif* á öðru (tungumáli|máli)
  keep: >-
    frummál*, upprunaleg* (tungumál*|máli), upprunamál*, (haltu|halda|haldið) ... tungumál*, (tungumál|tungumáli|máli) (textans|sendand*|frumtext*|póstsins|skjalsins|bréfsins), ekki (breyta|skipta um) tungumál*
  regardless: óháð, sama (á|hvaða|hvað|hvernig|þótt), jafnvel (þótt|þó|ef|þegar), þótt, þó að, burtséð frá, án tillits til, undantekningarlaust, án undantekning*
  overridable: nema (ef|þegar|að|annað|beðið|notand*|viðskiptavin*|hann|ég|sérstaklega|óskað), sjálfgef*, að jafnaði, að öllu jöfnu, helst, venjulega, ef (hægt|mögulegt), ef ... (biður|óskar)
  condition: ef, þegar, annars, að öðrum kosti, í vafa
  several: >-
    tvítyng*, tvímála, á (tveimur|tveim|þremur|þrem|fjórum|fimm|tíu|nokkrum|mörgum|báðum|mismunandi|2|3|4|5|10) (tungumál*|málum),
    á (tvö|þrjú|fjögur|fimm|nokkur) tungumál, bæði á ... og, á bæði, og öfugt, hlið við hlið, móðurmáli (mínu|hennar|hans|þeirra|sínu),
    með þýðingu
  tutoring: >-
    hvernig (segir|skrifar|stafar|ber) (maður|þú), hvernig (segi|ber) ég, hvernig (segirðu|beygist|er sagt), kenndu mér, kennt mér, æfa, æfum,
    æfing*, leiðréttu mig, hlýddu mér yfir, kennari, kennarinn, (íslensku|ensku|dönsku|tungumála)kennari, beyging*, beygja, beygðu, fallbeyg*,
    málfræði*, orðaforð*, framburð*, orðatiltæk*, orðtök, orðið, sögnin, viðtengingarh*, munur* á, (hlýtt|hlýða) mér yfir, óreglulegar sagnir,
    villurnar mínar, sagnir
  about: >-
    af hverju, afhverju, hvers vegna, hvernig (get|á|læri|verð) ég, (hversu|hve|hvað) (lengi|langan|erfitt),
    er (|það) (erfitt|auðvelt|eðlilegt|dónalegt|betra|nauðsynlegt), borgar sig, (ætti|þarf|verð) ég, ég (þarf|verð) að, ég (vinn|bý), á erfitt,
    (spjallmennið|appið|forritið|líkanið|barnið) mitt, (síminn|yfirmaður|yfirmaðurinn|sonur) minn, dóttir mín, sífellt,
    ^(hvað|hver|hverjir|hvar|hvenær) (er|eru|var|voru), hvað (kostar|tala|fær|fá), hversu (mikið|margir), hvar (get|er hægt|finn), er hægt,
    þarf (maður|að kunna), ^hvar, (kennarinn|yfirmaðurinn), krefst
  part: >-
    nöfn, nöfnum, sérnöfn, vöruheiti, hugtök, fagorð, íðorð, lyklar, breytur, breytuheiti, athugasemdir, kóði, kóða, kóðinn, tilvitnanir, skipanir, skammstafanir, villuboð, haldast
  asks: >-
    ^(hvað|hver|hvar|hvenær|hvaða|hversu|hve|hvert), hvernig, af hverju, hvers vegna, um hvað, vinsamlega*, geturðu, gætirðu, viltu, (getur|gætir) þú, (get|á|má|þarf) ég, hjálpaðu, (mig|mér) (vantar|langar), ég (þarf|vil)
  polite: >-
    vinsamlega*, geturðu, gætirðu, viltu, værirðu til, nennirðu, (getur|gætir|vilt) þú, endilega, má ég fá, get ég fengið, (mig|mér) vantar
  except: nema, annað en, tungumál* en, máli en
  points: >-
    (þennan|þessi|þetta|þessa|þessum|þessu|þessari) (text*|skjal*|póst*|tölvupóst*|skilaboð*|bréf*|grein*|vill*|kóð*|samning*|síð*), eftirfarandi, ofangreind*, (að|fyrir) (ofan|neðan), hér (er|kemur), meðfylgjandi, samkvæmt textanum, hvað (stendur|þýðir þetta), ég fékk
  chores: >-
    (titil*|titl*|fyrirsögn|heiti|nafn) ... (samtal*|spjall*), (framhaldsspurning*|eftirfylgnispurning*), spurning* sem notand*
  fillers: já, jú, nei, takk, takk fyrir, takk kærlega, kærar þakkir, ókei, allt í lagi, endilega, áfram, haltu áfram, meira, flott, frábært, gott, fínt, snilld, einmitt, skil, ég skil, hæ, halló, góðan dag*, bless, og, af hverju, í alvöru
  breaks: og, en, heldur, svo, síðan, eða, því að, vegna þess
  language: >-
    tungumál, tungumálið, tungumáli,
    tungumálum, tungumálinu
  exceptions: ekki (bara|aðeins|einungis) (á|um), ekki gleyma, gleymdu ekki, af hverju ekki, forritunarmál*, ensk* (boltan*|boltinn|úrvalsdeild*|deild*), íslensk* krón*, frönsku bylting*
  followers: >-
    takk, vinsamlegast, núna, aftur, framvegis, stuttlega, skref, óháð, eingöngu, einungis, tvær, þrjár, fjórar, fimm, tíu, stutt, stutta, stuttan, varðandi, miðað, byggt, jafnvel, máli, tungu, héðan, frekar

labels:
  question: spurning, spurningin, fyrirspurn, (spurning|fyrirspurn|skilaboð) notanda, spurningin mín, verkefni, beiðni, fyrirmæli
  material: samhengi, skjal, skjöl, heimild*, leitarniðurstöður, niðurstöður, texti, útdráttur, grein, þekkingargrunnur, bakgrunnur, viðhengi, skrá, efni, innihald, gögn, upplýsingar, dæmi
  user: notandi, viðskiptavinur, manneskja, ég
  assistant: aðstoðarmaður, aðstoðarmenni, spjallmenni, gervigreind, þjónustufulltrúi

meaning:
  not: ekki, aldrei, ekkert, engin*, enga*, engu*, án, hvorki, nema, forðast*
  only: aðeins, bara, eingöngu, einungis
  exactly: nákvæmlega
  all: allir, allar, öll, allt, alla, allan, öllum, alltaf, sérhver*, alfarið
  some: sumir, sumar, nokkr*, nokkur, margir, margar, mörg
  at_least: að minnsta kosti, minnst
  at_most: í mesta lagi, að hámarki
  1: einn, ein, eitt, einu, einum, eina, einni
  2: tveir, tvær, tvö, tvo, tveimur, tveggja
  3: þrír, þrjár, þrjú, þrjá, þremur, þriggja
  4: fjórir, fjórar, fjögur, fjóra, fjórum
  5: fimm
  6: sex
  7: sjö
  8: átta
  9: níu
  10: tíu
  100: hundrað
  exceptions: ekki aðeins, eða ekki

tasks:
  wordings:
    simplify:
      prompt: |-
        Hér fyrir neðan er setning og eitt orð úr henni. Nefndu nákvæmlega eitt einfaldara samheiti sem getur komið í stað orðsins í setningunni, á sama tungumáli og setningin. Skrifaðu aðeins þetta eina samheiti og ekkert annað.

        Setning: {sentence}
        Orð: {word}
        Einfaldara samheiti:
      restatement: Nefndu nákvæmlega eitt einfaldara samheiti fyrir tilgreinda orðið, á sama tungumáli og setningin. Skrifaðu aðeins þetta eina samheiti.
      examples:
        - {sentence: Hann keypti bifreið í gær., word: bifreið, answer: bíl}
        - {sentence: Við ætlum að snæða saman í kvöld., word: snæða, answer: borða}
        - {sentence: Hún kemur iðulega of seint., word: iðulega, answer: oft}
        - {sentence: Þú þarft að greiða reikninginn í dag., word: greiða, answer: borga}
    extract:
      prompt: |-
        Hér fyrir neðan er textabrot og spurning um það. Finndu svarið í textabrotinu og afritaðu það orðrétt, á sama tungumáli og textabrotið. Skrifaðu aðeins svarið og ekkert annað.

        Textabrot: {passage}
        Spurning: {question}
        Svar:
      restatement: Afritaðu svarið við spurningunni orðrétt úr textanum, á sama tungumáli og textinn. Skrifaðu aðeins svarið.
      correction: Afritaðu úr textanum aðeins þau fáu orð sem svara spurningunni, á tungumáli textans. Skrifaðu ekki setningu og ekkert annað.
      examples:
        - {passage: Guðrún Pálsdóttir stofnaði bakaríið við höfnina. Nú rekur sonur hennar það., question: "Hver stofnaði bakaríið?", answer: Guðrún Pálsdóttir}
        - {passage: Kórinn æfir í félagsheimilinu á hverjum þriðjudegi., question: "Hvar æfir kórinn?", answer: í félagsheimilinu}
        - {passage: Áður var bóndinn með kýr. Nú ræktar hann tómata., question: "Hvað ræktar bóndinn nú?", answer: tómata}
        - {passage: Vitinn var reistur árið 1926 og er enn í notkun., question: "Hvenær var vitinn reistur?", answer: árið 1926}
        - {passage: Engin brú liggur út í eyjuna og því kemur pósturinn með ferju., question: "Hvernig kemur pósturinn?", answer: með ferju}
    classify:
      prompt: |-
        Hér fyrir neðan eru nokkrir flokkar og texti. Veldu nákvæmlega einn flokk, þann sem lýsir textanum best. Skrifaðu aðeins þennan eina flokk, eins og hann stendur í listanum, og ekkert annað.

        Flokkar: {labels}
        Texti: {text}
        Flokkur:
      restatement: "Svaraðu með nákvæmlega einum af þessum flokkum, eins stafsettum og án nokkurs annars: {labels}"
      examples:
        - {text: "Frábær úlpa, hlý og þægileg. Mæli með henni.", answer: positive}
        - {text: Bilaði eftir eina viku. Algjör peningasóun., answer: negative}
        - {text: Kom fljótt og virkar mjög vel., answer: positive}
        - {text: Rafhlaðan endist ekkert og seljandinn svarar ekki., answer: negative}
    translate:
      restatement: Þýddu textann eins og beðið er um og haltu merkingu hans.
    choose:
      restatement: Veldu rétta svarið úr gefnum valkostum eins og beðið er um.
    summarize:
      restatement: Dragðu textann saman eins og beðið er um.
  labels:
    good: gott, góð, góður
    bad: slæmt, slæm, slæmur
    positive: jákvætt, jákvæð, jákvæður
    negative: neikvætt, neikvæð, neikvæður
    satisfied: ánægður
    dissatisfied: óánægður
    neutral: hlutlaust, hlutlaus
    mixed: blandað
    "yes": já
    "no": nei
    "true": satt
    "false": ósatt
    other: annað
  cues:
    simpler: einfald*, einfalt, auðveldar*, algengar*
    synonym: samheit*, í stað, skiptu, sömu merking*, einfaldara orð*
    extract: orðrétt*, afrita*, dragðu ... út, orð fyrir orð
    classify: flokk*, viðhorf*, (segðu|ákvarðaðu|mettu) hvort
    choose: rétt* svar*, bókstaf*, krossaspurning*
    summarize: (dragðu|taktu) ... saman, samantekt*, útdrátt*
    only: aðeins, bara, eingöngu, einungis
    one: eitt, einn, einu, einum, eina
    bare: ekkert annað, (aðeins|bara|eingöngu) svarið
    more: >-
      útskýr*, skýring*, rökstu*, rökstyd*, hvers vegna, af hverju, heil* setning*, eigin orðum, töflu, þýddu, nokkur, lista, teldu upp,
      (tvö|þrjú|fimm) (samheiti|einfaldari)
    sentence: setning*
    format: hornklof*, sviga, gæsalöpp*, hástöf*, lágstöf*, forskeyti, sniði*
    without: ekki, án, engar, engin, enga
  fields:
    text: texti, textabrot, setning, samhengi, umsögn, skilaboð
    word: orð
    question: spurning
    labels: flokkar, valkostir
    answer: svar, flokkur, samheiti, samantekt, þýðing
    instruction: verkefni, fyrirmæli
    example: dæmi
  or: eða
  edges: sem, er, sé, með, annaðhvort, aðeins, og
  not_stated: kemur ekki fram, ekki (tekið fram|nefnt|getið|tilgreint), segir (ekki|ekkert), engar upplýsingar
