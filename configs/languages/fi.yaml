# Suomi. Model-written; docs/language-packs.md describes every key.
steering:
  inferred:
    reminder: Vastaa suomeksi, ellei keskustelussa pyydetä muuta kieltä.
    firm: Ellei keskustelussa pyydetä muuta kieltä, vastaa kokonaan suomeksi ilman muiden kielten sanoja, mutta säilytä koodi, nimet ja pyydetty muoto ennallaan.
  requested:
    reminder: Vastaa suomen kielellä.
    firm: Vastaa kokonaan suomeksi ilman muiden kielten sanoja, mutta säilytä koodi, nimet ja pyydetty muoto ennallaan.

reasoning: Selvä, mietin tämän suomeksi. Ensin

refusals: >-
  pahoittelen, pahoillani, anteeksi, valitettavasti, en voi, en pysty

words: >-
  ja, tai, vai, mutta, vaan, sekä, että, jos, kun, koska, kuin, vaikka, jotta, joten, eli, eikä, ei, en, et, älä, on, ovat, oli, olivat, olla, ole, olen, olet, ollut, olisi, onko,
  minä, sinä, hän, me, te, he, se, ne, mä, sä, minun, minulle, minulla, minua, sinun, mun, mulle, mulla, hänen, meidän, heidän, sen, sitä, siitä, siinä, siihen, sillä, niiden, niitä,
  tämä, tämän, tätä, tässä, tästä, nämä, tuo, joka, jotka, jonka, jota, jossa, mikä, mitä, mitkä, miten, kuinka, miksi, missä, mistä, milloin, kuka, kaikki, jokin, jotain, mitään,
  myös, vain, vielä, jo, nyt, sitten, niin, aina, usein, hyvin, erittäin, paljon, enemmän, kuitenkin, siksi, lisäksi, ehkä, kanssa, ilman, mukaan, jälkeen, ennen, aikana, kautta,
  voi, voit, voin, voidaan, voitko, pitää, täytyy, kannattaa

names:
  ar: arabiaa, arabia(ks*|sta), arabian kiel*, arabiankiel*
  cs: tšekki, tšekkia, tšeki(ks*|sta), tšekin kiel*, tšekinkiel*
  de: saksa, saksaan, saksaa, saksa(ks*|sta), saksan kiel*, saksankiel*
  en: >-
    englanti, englantiin, englantia, englanni(ks*|sta), englannin kiel*, englanninkiel*, enkku, enkuksi, enkkua, englanninnos, englanninna, enkuks,
    enkun kiel*, englanniks, lontooksi, englannin
  es: espanja, espanjaa, espanja(ks*|sta), espanjan kiel*, espanjankiel*
  fi: suomi, suomeen, suomea, suome(ks*|sta), suomen kiel*, suomenkiel*, suomenna, suomentaa, suomentaisitko, suomennatko, suomennos
  fr: ranska, ranskaa, ranska(ks*|sta), ranskan kiel*, ranskankiel*
  hi: hindi, hindia, hindi(ks*|sta), hindin kiel*, hindinkiel*
  id: indonesiaa, indonesia(ks*|sta), indonesian kiel*, indonesiankiel*
  is: islanti, islantia, islanni(ks*|sta), islannin kiel*, islanninkiel*
  it: italiaa, italia(ks*|sta), italian kiel*, italiankiel*
  ja: japani, japania, japani(ks*|sta), japanin kiel*, japaninkiel*
  ko: koreaa, korea(ks*|sta), korean kiel*, koreankiel*
  nl: hollanti, hollantia, hollanni(ks*|sta), hollannin kiel*, hollanninkiel*
  pl: puola, puolaa, puola(ks*|sta), puolan kiel*, puolankiel*
  pt: portugalia, portugali(ks*|sta), portugalin kiel*, portugalinkiel*
  ru: venäjä, venäjää, venäjä(ks*|stä), venäjän kiel*, venäjänkiel*
  sv: ruotsi, ruotsiin, ruotsia, ruotsi(ks*|sta), ruotsin kiel*, ruotsinkiel*, ruotsinna, ruotsin
  th: thai, thaita, thai(ks*|sta), thain kiel*, thainkiel*, thaimaaksi
  tr: turkki, turkkia, turki(ks*|sta), turkin kiel*, turkinkiel*
  uk: ukrainaa, ukraina(ks*|sta), ukrainan kiel*, ukrainankiel*
  vi: vietnamia, vietnami(ks*|sta), vietnamin kiel*, vietnaminkiel*
  zh: kiina, kiinaa, kiina(ks*|sta), kiinan kiel*, kiinankiel*, mandariini(kiina*|ksi)
  bg: bulgariaa, bulgaria(ks*|sta), bulgarian kiel*, bulgariankiel*
  da: tanska, tanskaa, tanska(ks*|sta), tanskan kiel*, tanskankiel*
  el: kreikka, kreikkaa, kreika(ks*|sta), kreikan kiel*, kreikankiel*
  et: viro, viroa, viro(ks*|sta), viron kiel*, vironkiel*
  fa: persiaa, persia(ks*|sta), persian kiel*, persiankiel*
  he: heprea, hepreaa, heprea(ks*|sta), heprean kiel*, hepreankiel*
  hu: unkari, unkaria, unkari(ks*|sta), unkarin kiel*, unkarinkiel*
  la: latinaa, latina(ks*|sta), latinan kiel*, latinankiel*
  nb: norja, norjaa, norja(ks*|sta), norjan kiel*, norjankiel*
  ro: romaniaa, romania(ks*|sta), romanian kiel*, romaniankiel*
  sk: slovakki, slovakkia, slovaki(ks*|sta), slovakin kiel*, slovakinkiel*
  zh-Hans: yksinkertaistet* kiina*, yksinkertaistet* kiinan kiel*
  zh-Hant: perinteise(ksi|llä|n) kiina*, perinteise* kiinan kiel*, perinteinen kiina
  other: saameksi, pohjoissaame*, saamen kiel*, karjalaksi, meänkiel*, savoksi, savon murte*, stadin slangi*, kantoninkiina*, kurdiksi, somaliksi, klingoniksi

frames:
  request: >-
    puhutaan (taas|jälleen) {}, (käytä|käyttäkää|puhu|puhukaa) ... {(|* )*kieltä},
    tarvitsen (sähköpostin|viestin|kirjeen|tekstin|vastauksen) {*ksi},
    (vastauksen|vastausten) (tulee|pitää|täytyy|on) (olla|oltava) {(|* )*(ksi|kielellä|kielinen|kielisiä)},
    (puhu|puhukaa|puhutaan|puhuisitko|käytä|käyttäkää|käytetään) (|vain|aina|minulle|mulle|nyt|ainoastaan) {*(a|ä)},
    (voitko|voisitko|voidaanko|voimmeko) (puhua|käyttää) {*(a|ä)},
    ^(|ja|nyt|ja nyt|entä|vain|mieluummin|taas|sama|kiitos) {(|* )*(ksi|ks|kielellä)}$, {(|* )*(ksi|ks|kielellä)} (kiitos|kiitti|pliis|please),
    (saanko|saisinko|saako|onnistuuko) (|sen|tämän|tän|saman) {(|* )*(ksi|ks)}$,
    (vaihda|vaihdetaan|siirry|siirrytään|palaa|palataan) (|takaisin|nyt) {(|* )*kieleen},
    (vaihda|vaihdetaan) (|kieli|kieltä) (|takaisin|nyt) {(|* )*(iin|een|aan|ksi)}$, (vaihda|vaihdetaan) kieleksi {},
    (kieli|vastauskieli|kohdekieli|tulostuskieli): {},
    (vastauskieli|vastauskielesi|kohdekieli|oletuskieli|vastauksen kieli|vastausten kieli) (on|:) {}, (puhun|ymmärrän|osaan) vain {},
    {*(nna|nnatko|ntaisitko)}, (voitko|voisitko) {*ntaa}, (pitää|täytyy|tulee|saa) olla {(|* )*(ksi|kielellä)}
  in: >-
    {* kiinan kielellä},
    {(|* )*(ksi|ks)}, {(|* )*kielellä}, {(|* )*(kielisenä|kielisinä)}, (selkeällä|hyvällä|yksinkertaisella|sujuvalla) {},
    {(|* )*kieli(nen|sen)} (versio*|vastau*|käännö*|tiivistelmä*|yhteenve*|sähköposti*|viesti*|kirje*|runo*|otsik*|teksti*)
  into: >-
    {(|* )*kielelle}, {(|* )*kieleen}, {*nnos}, (sujuvalle|selkeälle) {}
  source: >-
    (käyttäjä|asiakas) (kirjoit*|kysy*|puhu*) {}, kysy(mys|mykset) ... {(|* )*ksi},
    {(|* )*(sta|stä)}, (tämä|tämän|tää|seuraava|seuraavan|oheinen) {(|* )*kieli(nen|sen)} (teksti*|viesti*|sähköposti*|kirje*|artikkeli*), (tämä|tämän|seuraava) {(|* )*kieli*},
    (on|ovat|oli|olivat) {(|* )*(ksi|kielellä)}, (voi|voivat|saattaa) olla {(|* )*ksi}, (sain|tuli) ... {(|* )*ksi}
  refused: >-
    unohda (se|tuo) {},
    (ei|älä|eikä|en) (|enää|koskaan) {(|* )*(ksi|ks|a|ä|kielellä)}, {(|* )*kielen} (sijaan|sijasta|asemesta), en (|oikein|juuri) (osaa|ymmärrä|puhu) (|hyvin|yhtään) {}, {} en (osaa|ymmärrä|puhu), (lopeta|unohda) {}
  topic: >-
    (muuttui|muuttua|muuttuu|tuli|kutsutaan|nimettiin) {(|* )*ksi}, (oppia|opiskella|opetella|opiskelen|opettelen|opettaa) (|puhumaan) {},
    {(|* )*(ksi|kielellä)} (kirjoitet*|julkaist*|ilmesty*|puhuminen|kirjoittaminen|opiskelu*|käännetty*|käännettyj*),
    (kirjoitettu*|julkaistu*|saatavilla|opiskella|ajatella|lukea|pärjää|pärjätä|asioida) {(|* )*(ksi|kielellä)},
    (vastasi|vastaavat|vastailee|kirjoitti|puhuu|puhuvat|botti vastaa|chatbot* vastaa|se vastaa|malli vastaa) ... {(|* )*(ksi|kielellä)},
    (kirjoja|elokuvia|sarjoja|podcasteja|työhaastattelu*|opetus*|kursseja|tekstity*) {(|* )*(ksi|kielellä)},
    {* kielen} (asema*|histori*|merkity*|rooli*|opiskel*|alkuper*)

cues:
  reply: >-
    vastaa, vastaathan, vastatkaa, vastata, vastaisitko, vastaatko, vastaat, vastaile, vastaus, vastaukse*, vastausten, selitä, selittää,
    selittäisitkö, selitätkö, kerro, kertoa, kertoisitko, kerrotko, kertokaa, kuvaile, kuvailla, sano, sanoisitko, puhu, puhua, puhutaan,
    jutellaan, juttele, keskustele, keskustellaan, kommunikoi, anna, antaa, antaisitko, listaa, luettele, näytä, tiivistä, tiivistää, tiivistelmä,
    yhteenveto, toista, jatka, jatketaan, vertaile, vertaa, analysoi, ehdota, suosittele, neuvo, palvele, sama, saman, uudestaan, uudelleen,
    pääkohdat, tärkeimmät, poimi, mistä ... kyse, selosta, selvennä, avaa, viestintä, asiointi, en (ymmärrä|tajua), katso, vilkaise
  write: >-
    kirjoita, kirjoittaa, kirjoittaisitko, kirjoitatko, kirjoittakaa, kirjota, laadi, laatia, laatisitko, luo, luoda, tee, tehdä, tekisitkö,
    muotoile, keksi, tuota, generoi, luonnostele, laita,
    (tarvitsen|tarvitsisin|tarviin|haluaisin) ... (kirjeen|viestin|sähköpostin|tekstin|ilmoituksen|esittelyn|kuvauksen|ohjeen), väsää, väsäisitkö,
    rustaa, pistä, pistäisitkö, laittaisitko, laittaa, heitä, naputtele, raapusta
  translate: käännä, kääntää, kääntäisitkö, käännätkö, kääntäkää, käännät, käännös, käännöksen, kääntäjä, suomenna, suomentaa, suomentaisitko, suomennatko, suomennos, englanninna, ruotsinna, tulkkaa
  rework: >-
    korjaa, korjata, korjaisitko, oikolue, oikolukea, muokkaa, paranna, parantele, lyhennä, lyhentää, yksinkertaista, selkeytä, stilisoi,
    (muotoile|kirjoita) ... (uudelleen|uusiksi), tarkista ... (kielioppi|kieliasu|oikeinkirjoitus|virheet),
    (ystävällisem|kohteliaam|muodollisem|sujuvam|luontevam)*, vastaa tähän (viestiin|sähköpostiin|meiliin), vastaus tähän, vastaa hänelle,
    jatka (tarinaa|tekstiä), (rennom|asiallisem|ammattimaisem|pehmeäm|napakam|virallisem)*, kuulosta*, hio, siisti, viilaa, kirjoitusvirhe*,
    onko (tämä|tää) oikein, mitä (vastaan|vastaisin), virhei*, auta ... vastaamaan
  standing: >-
    tästä (lähtien|eteenpäin|edespäin), tästedes, vastedes, jatkossa, aina, loppukeskustelu*, keskustelun (loppuun|ajan), tässä keskustelussa,
    kunnes, jokai*, kaikki (viesti*|vastauks*|mitä), kaikkiin, ainoastaan, yksinomaan, vaihdetaan, vaihda, puhutaan, jatketaan, toistaiseksi,
    ainoa kieli, yksi kerrallaan
  withdraw: >-
    (älä|ei|et) ... enää, lopeta, voit lopettaa, riittää jo, kuten (ennen|aiemmin), taas normaalisti, unohda, riittää, saa riittää, tarpeeksi,
    palataan, lopetetaan, kuten alussa
  negation: älä, älkää, äläkä, ei, eikä, en halua, en tarvitse, ei tarvitse, vältä, lopeta, et saa
  mirror: >-
    (samalla kielellä|samaa kieltä), (käyttäjän|asiakkaan|kysymyksen|kysyjän|viestin|keskustelun) (|käyttäm*|omalla) kiel*, sillä kielellä,
    ^(jolla|millä|jota) ... (kirjoit*|kysy*|käyttää|esitet*), (hänen|heidän) kielellä*, tunnista ... kieli,
    ellei ... kirjoit* (muulla|toisella) kielellä
  keep: alkuperäis* kiel*, alkuperäinen kieli, alkukiel*, (säilytä|pidä) ... kieli, (tekstin|lähettäjän|asiakirjan) kiel(ellä|i), älä (vaihda|muuta) kieltä
  regardless: riippumatta, vaikka, huolimatta, joka tapauksessa, poikkeuksetta, kaikissa tilanteissa
  overridable: ellei, jollei, paitsi jos, oletuksena, oletusarvoisesti, oletuskiel*, ensisijaisesti, lähtökohtaisesti, jos ... pyytää, pyydettäessä, jos mahdollista
  condition: jos, kun, mikäli, muuten, muutoin, muussa tapauksessa
  several: >-
    kaksikieli*, kolmikieli*, (kahdella|kolmella|neljällä|viidellä|kymmenellä|usealla|useammalla|monella|molemmilla|eri) ... kiel(ellä|illä),
    (kahdelle|kolmelle|viidelle|kymmenelle|usealle|eri) ... kiel(elle|ille), (toisella|muulla|vieraalla) kielellä, ja (päinvastoin|toisin päin),
    äidinkielellä(ni|än), käännöksineen, käännöksen kanssa
  tutoring: >-
    (miten|kuinka) ... (sanotaan|sanon|lausutaan|äännetään|kirjoitetaan), (mitä|mikä) on ... (englanniksi|ruotsiksi|saksaksi|ranskaksi|espanjaksi),
    opeta, harjoitel*, harjoituks*, kuulustele, korjaa (minua|virheeni), opettaja*, taivut*, kielioppi*, kieliopi*, sanasto*, ääntämi*, idiom*,
    sanonn*, fraas*, esimerkkilause*, verbi*, aikamuo*, mitä eroa, virheeni, verbit, milloin käytetään
  about: >-
    miksi, miks, (miten|kuinka) (voin|opin|saan|oppii|kauan), onko (vaikea*|pakko|mahdollista|epäkohteliasta), kannattaako, pitääkö,
    (minun|mun) (pitää|täytyy), joudun, työskentelen, asun, bottini, chatbottini, sovellukseni, puhelimeni, pomoni, lapseni, jatkuvasti, koko ajan,
    paljonko, (kuinka|miten) (paljon|moni), mitä maksaa, (missä|mistä) (voi|voin|saa|löydän), tarvitseeko, täytyykö, voiko, pärjääkö, ^missä,
    suosittele, (pomo|opettaja|työnantaja) (haluaa|vaatii|käskee)
  part: nimet, tuotenimet, termit, ammattitermit, käsitteet, avaimet, tunnisteet, muuttuj*, kommentit, koodi, lainaukset, komennot, lyhenteet, jätä, pysyvät
  asks: >-
    ^(mitä|mikä|mitkä|miten|kuinka|kuka|missä|mistä|milloin|paljonko|onko|voiko|saako), miksi, voitko, voisitko, osaatko, voinko, pitääkö, auta, auttaisitko, tarvitsen, haluan, haluaisin, kiitos
  polite: >-
    voitko, voisitko, voisitteko, voitteko, viitsitkö, viitsisitkö, voitsä, pystytkö, saisinko, saanko, saisko, saisiko, haluaisin, ole hyvä,
    kiitos, pliis
  except: paitsi, kiel* kuin, muuta kuin
  points: >-
    (tämä|tämän|tässä|tästä|tää|tän) (teksti*|asiakirj*|dokument*|viesti*|sähköposti*|artikkeli*|virhe*|koodi*|sopimu*), seuraava*, (yllä|alla|edellä) olev*, oheinen, oheise*, ohessa, tässä on, tekstissä, liitteenä, mitä (tässä lukee|tämä tarkoittaa), perusteella
  chores: (keskustelulle|keskustelun|chatille) ... (otsik*|nimi|tunnist*), (otsik*|nimeä) ... keskustelu*, jatkokysymy*
  fillers: ok, okei, joo, juu, kyllä, ei, kiitos, kiitti, paljon, jatka, lisää, hyvä, selvä, hienoa, mahtavaa, aivan, niin, jep, ahaa, moi, hei, moikka, miksi, entä
  breaks: ja, mutta, vaan, sitten, tai, koska
  language: kieli, vastauskieli, kohdekieli, kiel(ellä|tä|en|illä), (asiointi|työ|oletus|palvelu|viestintä)kiel*, kieliä
  exceptions: ohjelmointikiel*, ei (vain|ainoastaan|pelkästään), älä unohda

labels:
  question: kysymys, kysely, käyttäjän (kysymys|viesti|pyyntö), kysymykseni, tehtävä, pyyntö, ohje
  material: konteksti, asiakirja*, dokumentti*, lähde, lähteet, hakutulo*, tulokset, teksti, ote, artikkeli, tietopankki, tausta*, aineisto, liite, tiedosto, sisältö, esimerk*
  user: käyttäjä, asiakas, ihminen
  assistant: avustaja, assistentti, tekoäly, botti

meaning:
  not: ei, eikä, eivät, et, en, älä, äläkä, älkää, ilman, ellei, vältä*
  only: vain, ainoastaan, pelkästään, pelkk*, pelkä*
  exactly: täsmälleen, tasan, tarkalleen
  all: kaikki*, kaike*, kaikis*, kaikil*, jokai*, aina, koko, kokonaan
  some: jotkin, jotkut, joitakin, muutam*, usei*, usea*, monta, joskus
  at_least: vähintään, ainakin
  at_most: enintään, korkeintaan
  1: yksi, yhden, yhdellä, yhtä, yhteen, yhdestä
  2: kaksi, kahde*, kahta
  3: kolme, kolmen, kolmella, kolmea
  4: neljä, neljän, neljällä
  5: viisi, viiden, viidellä, viittä
  6: kuusi, kuuden, kuudella
  7: seitsemä*
  8: kahdeksa*
  9: yhdeksä*
  10: kymmen*
  100: sata, sadan
  exceptions: ei vain, vai ei

tasks:
  wordings:
    simplify:
      prompt: |-
        Alla on lause ja yksi sen sanoista. Anna täsmälleen yksi helpompi synonyymi, jolla sanan voi korvata lauseessa, samalla kielellä kuin lause. Kirjoita vain tämä yksi synonyymi äläkä mitään muuta.

        Lause: {sentence}
        Sana: {word}
        Helpompi synonyymi:
      restatement: Anna annetulle sanalle täsmälleen yksi helpompi synonyymi samalla kielellä kuin lause. Kirjoita vain tämä yksi synonyymi.
      examples:
        - {sentence: Tämä probleema pitää ratkaista tänään., word: probleema, answer: ongelma}
        - {sentence: Avaimet ovat keskenään identtiset., word: identtiset, answer: samanlaiset}
        - {sentence: Lääkäri saapuu paikalle pian., word: saapuu, answer: tulee}
        - {sentence: Hän sai kurssilta paljon informaatiota., word: informaatiota, answer: tietoa}
    extract:
      prompt: |-
        Alla on katkelma ja sitä koskeva kysymys. Etsi vastaus katkelmasta ja kopioi se sanatarkasti, samalla kielellä kuin katkelma. Kirjoita vain vastaus äläkä mitään muuta.

        Katkelma: {passage}
        Kysymys: {question}
        Vastaus:
      restatement: Kopioi vastaus kysymykseen sanatarkasti tekstistä, samalla kielellä kuin teksti. Kirjoita vain vastaus.
      correction: Kopioi tekstistä vain ne muutamat sanat, jotka vastaavat kysymykseen, tekstin kielellä. Älä kirjoita virkettä äläkä mitään muuta.
      examples:
        - {passage: Kylän leipomon perusti Aino Rantanen. Nykyään sitä johtaa hänen poikansa., question: "Kuka perusti leipomon?", answer: Aino Rantanen}
        - {passage: Kuoro harjoittelee tiistaisin vanhalla koululla., question: "Missä kuoro harjoittelee?", answer: vanhalla koululla}
        - {passage: Ennen tehdas teki suksia. Nyt se valmistaa veneitä., question: "Mitä tehdas nyt valmistaa?", answer: veneitä}
        - {passage: "Majakka rakennettiin vuonna 1889, ja se on yhä käytössä.", question: "Milloin majakka rakennettiin?", answer: vuonna 1889}
        - {passage: "Saareen ei ole siltaa, joten posti tuodaan lautalla.", question: "Miten posti tuodaan saareen?", answer: lautalla}
    classify:
      prompt: |-
        Alla on joukko luokkia ja teksti. Valitse täsmälleen yksi luokka, joka kuvaa tekstiä parhaiten. Kirjoita vain tämä yksi luokka, juuri niin kuin se on luettelossa, äläkä mitään muuta.

        Luokat: {labels}
        Teksti: {text}
        Luokka:
      restatement: "Vastaa täsmälleen yhdellä näistä luokista, samassa kirjoitusasussa ja lisäämättä mitään: {labels}"
      examples:
        - {text: "Todella hyvät kengät, ja toimitus oli nopea.", answer: positive}
        - {text: Hajosi viikossa. Rahat menivät hukkaan., answer: negative}
        - {text: Hiljainen ja helppo puhdistaa. Suosittelen., answer: positive}
        - {text: "Akku ei kestä tuntiakaan, eikä myyjä vastaa.", answer: negative}
    translate:
      restatement: Käännä annettu teksti pyydetyllä tavalla ja säilytä sen merkitys.
    choose:
      restatement: Valitse annetuista vaihtoehdoista oikea vastaus pyydetyllä tavalla.
    summarize:
      restatement: Tiivistä annettu teksti pyydetyllä tavalla.
  labels:
    good: hyvä
    bad: huono
    positive: positiivinen, myönteinen
    negative: negatiivinen, kielteinen
    satisfied: tyytyväinen
    dissatisfied: tyytymätön
    neutral: neutraali
    mixed: ristiriitainen
    "yes": kyllä
    "no": ei
    "true": tosi
    "false": epätosi
    other: muu
  cues:
    simpler: helpom*, helppo, yksinkertai*, yleisem*, tavallisem*, selkeäm*
    synonym: synonyym*, korvaa*, korvat*, samaa tarkoittav*, (helpompi|yksinkertaisempi) sana
    extract: poimi*, sanatark*, sanasta sanaan, kopioi*, lainaa, sellaisenaan
    classify: luokittele*, luok*, kategori*, sävy*, tunnesävy*, päätä onko, arvioi, määritä
    choose: oikea* (vastau*|vaihtoeh*), kirjai*, monivalin*
    summarize: tiivistä*, tiivistelmä*, yhteenveto*
    only: vain, ainoastaan, pelkästään, pelk*
    one: yksi, yhdellä, yhden, yhteen
    bare: mitään muuta, (vain|pelkkä) vastaus, mahdollisimman lyhy*
    more: >-
      selit*, perustel*, miksi, kokonais* lause*, omin sanoin, tauluk*, käännä, synonyymejä, synonyymiä, useita, luettele, listaa, pilkuilla,
      vähintään
    sentence: virke*, virkke*, lause*
    format: hakasul*, sulkeis*, lainausmerk*, isoilla kirjaimilla, pienillä kirjaimilla, etuliit*, muodossa
    without: älä, äläkä, älkää, ilman, ei
  fields:
    text: teksti, lause, virke, katkelma, konteksti, kappale, arvostelu, arvio, viesti
    word: sana, kohdesana
    question: kysymys
    labels: luokat, kategoriat, vaihtoehdot
    answer: vastaus, luokka, synonyymi, tiivistelmä, käännös
    instruction: tehtävä, ohje*
    example: esimerkki, esimerkit
  or: tai, vai
  edges: joko, onko, vain, sanalla, arvostelu, luokkaan, ja
  not_stated: ei (mainita|kerrota|mainitse|kerro|sisällä|ilmene|löydy), ei käy ilmi, ei (ole|) (tietoa|vastausta)
