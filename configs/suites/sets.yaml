# The evaluation sets; docs/evals.md describes them, and evalsuite/internal/dataset/set.go each key.
#
# An address on GitHub names a commit. Where a file has a `copy`, its checksum was taken from that
# third party's copy, which is fetched if the publisher's file is gone or differs.
# `size` counts the items in the languages of the suite's study.

- name: starter-simplify
  suite: simplify
  languages: [de, es, fr, ja, zh-Hans]
  licence: Apache-2.0
  makers: Glossa; written by a model, not reviewed by native speakers
  origin: {model_written: true}
  size: 100
  format: items
  files:
    - {path: starter/simplify.tsv}

- name: multils
  suite: simplify
  languages: [de, es, fr, ja]
  licence: CC BY-SA 4.0
  makers: MLSP 2024 (Shardlow et al.)
  obtain: >-
    accept the terms at huggingface.co/datasets/MLSP2024/MLSP2024, download the files
    multils_test_LANGUAGE_ls_labels.tsv, and put them in the data folder
  format: multils
  files:
    - path: multils/Test/German/multils_test_german_ls_labels.tsv
      language: de
    - path: multils/Test/Spanish/multils_test_spanish_ls_labels.tsv
      language: es
    - path: multils/Test/French/multils_test_french_ls_labels.tsv
      language: fr
    - path: multils/Test/Japanese/multils_test_japanese_ls_labels.tsv
      language: ja

- name: multils-trial
  suite: simplify
  languages: [de, es, fr, ja]
  licence: none stated by the makers
  makers: MLSP 2024 (Shardlow et al.)
  origin: {stand_in_for: the MultiLS test set}
  size: 120
  format: multils-trial
  files:
    - path: multils/Trial/French/multilex_trial_fr_ls.tsv
      language: fr
      url: https://raw.githubusercontent.com/MLSP2024/MLSP_Data/83c54949da5ab62657987856794adc1579e61e20/Data/Trial/French/multilex_trial_fr_ls.tsv
      sha256: 319ff171c2b9a77c8e45b3df87175de5f4a2c543157e5aa69c896d58fddbda3d
    - path: multils/Trial/German/multilex_trial_de_ls.tsv
      language: de
      url: https://raw.githubusercontent.com/MLSP2024/MLSP_Data/83c54949da5ab62657987856794adc1579e61e20/Data/Trial/German/multilex_trial_de_ls.tsv
      sha256: dbbdf10b8c3cca5dd12b58eb3a0dff095d748229103ffda94114853eecda5c08
    - path: multils/Trial/Japanese/multilex_trial_ja_ls.tsv
      language: ja
      url: https://raw.githubusercontent.com/MLSP2024/MLSP_Data/83c54949da5ab62657987856794adc1579e61e20/Data/Trial/Japanese/multilex_trial_ja_ls.tsv
      sha256: e366a3297f3bfdeb4eba0d86bff47befbc685416c6e6530aa4949629c0b76930
    - path: multils/Trial/Spanish/multilex_trial_es_ls.tsv
      language: es
      url: https://raw.githubusercontent.com/MLSP2024/MLSP_Data/83c54949da5ab62657987856794adc1579e61e20/Data/Trial/Spanish/multilex_trial_es_ls.tsv
      sha256: aa1d50ffc60c945ff90f01321555f054be8307275a1b16c8ac50d319689ead77

- name: chinese-ls
  suite: simplify
  languages: [zh-Hans]
  licence: Apache-2.0
  makers: Qiang, Lu et al.
  size: 524
  format: chinese-ls
  files:
    - path: chinese-ls/annotation_data.csv
      language: zh-Hans
      url: https://raw.githubusercontent.com/luxinyu1/Chinese-LS/94db191527a4f241072669ebe8703b539db55dc8/dataset/annotation_data.csv
      sha256: fe96cb47bff1639a3d100be389fa78b67de958e66b70c4c2ec88e493900ac863

- name: starter-extract
  suite: extract
  languages: [de, es, fr, id, ja, ko, zh-Hans]
  licence: Apache-2.0
  makers: Glossa; written by a model, not reviewed by native speakers
  origin: {model_written: true}
  size: 140
  format: items
  files:
    - {path: starter/extract.tsv}

- name: germanquad
  suite: extract
  languages: [de]
  licence: CC BY 4.0
  makers: deepset
  size: 2204
  obtain: follow https://huggingface.co/datasets/deepset/germanquad to the archive, and put its GermanQuAD_test.json in the data folder
  format: squad
  files:
    - match: [GermanQuAD_test.json, germanquad/test.json]
      language: de

- name: sqac
  suite: extract
  languages: [es]
  licence: CC BY-SA 4.0
  makers: PlanTL and the Barcelona Supercomputing Center
  size: 1910
  format: squad
  files:
    - path: sqac/test.json
      match: [sqac/test.json]
      language: es
      url: https://huggingface.co/datasets/PlanTL-GOB-ES/SQAC/resolve/main/test.json

- name: fquad
  suite: extract
  languages: [fr]
  licence: non-commercial use only
  makers: Illuin Technology
  size: 3188
  obtain: its makers hand it out on request, at https://fquad.illuin.tech; save its valid.json as fquad/valid.json in the data folder
  format: squad
  files:
    - match: ["fquad*/valid.json", "fquad*valid*.json"]
      language: fr

- name: tydiqa
  suite: extract
  languages: [fi, id, ko, ru]
  licence: Apache-2.0
  makers: Google Research
  size: 841
  format: tydiqa
  files:
    - path: tydiqa-goldp/tydiqa-goldp-v1.1-dev.json
      match: [tydiqa-goldp-v1.1-dev.json, "*_tydiqa_dev.json"]
      url: https://storage.googleapis.com/tydiqa/v1.1/tydiqa-goldp-v1.1-dev.json

- name: tydiqa-ja
  suite: extract
  languages: [ja]
  licence: Apache-2.0
  makers: Google Research; repackaged by khalidalt
  size: 455
  format: tydiqa-lines
  files:
    - path: tydiqa-goldp/japanese-dev.jsonl
      language: ja
      url: https://huggingface.co/datasets/khalidalt/tydiqa-goldp/resolve/main/dev/japanese-dev.jsonl

- name: drcd
  suite: extract
  languages: [zh-Hant]
  licence: CC BY-SA 3.0
  makers: Delta Research Center
  size: 3493
  format: squad
  files:
    - path: drcd/DRCD_test.json
      language: zh-Hant
      url: https://raw.githubusercontent.com/DRCKnowledgeTeam/DRCD/b944790de5af02c5fbb7cd9cb1473d27d169eebf/DRCD_test.json
      sha256: d9de0b4d247a8391ac8daee6c02c2c8272b75562a1e2377b50ae04ecc09a7438

- name: jsquad
  suite: extract
  languages: [ja]
  licence: CC BY-SA 4.0
  makers: Yahoo Japan and Waseda University
  origin: {stand_in_for: Japanese TyDiQA}
  size: 4442
  format: squad
  files:
    - path: jsquad/valid-v1.3.json
      language: ja
      url: https://raw.githubusercontent.com/yahoojapan/JGLUE/6f071c09316baae89c3d083a90985b4b1cb9968c/datasets/jsquad-v1.3/valid-v1.3.json
      sha256: fb0a57a35281ff03bbe7f0e878cff5b577985fbe6fcb242e7e8ddb63d1c0ab11

- name: piaf
  suite: extract
  languages: [fr]
  licence: MIT
  makers: Etalab
  origin: {stand_in_for: FQuAD}
  size: 3835
  format: squad
  files:
    - path: piaf/piaf-v1.0.json
      language: fr
      url: https://raw.githubusercontent.com/etalab-ia/piaf-code/86948a73b26498948e70ad92e4b9b0231eac81f7/piaf-v1.0.json
      sha256: 008229ccefa0195d7e809d777d33149cab03433059c9477bdbadb4838a277cd2

- name: xquad
  suite: extract
  languages: [de, en, es, th]
  licence: CC BY-SA 4.0
  makers: DeepMind
  origin: {stand_in_for: GermanQuAD and SQAC, translated: true}
  size: 2380
  format: squad
  files: &xquad
    - path: xquad/xquad.en.json
      language: en
      url: https://raw.githubusercontent.com/google-deepmind/xquad/7d30520c717524000f0d9d2f9c10a069acd9d285/xquad.en.json
      sha256: e4c57d1c9143aaa1c5d265ba5987a65f4e69528d2a98f29d6e75019b10344f29
    - path: xquad/xquad.de.json
      language: de
      url: https://raw.githubusercontent.com/google-deepmind/xquad/7d30520c717524000f0d9d2f9c10a069acd9d285/xquad.de.json
      sha256: 990b5d746746ed65ed4702ea5f35f99ffa4e2f1c390c07d003642acd937916f9
    - path: xquad/xquad.es.json
      language: es
      url: https://raw.githubusercontent.com/google-deepmind/xquad/7d30520c717524000f0d9d2f9c10a069acd9d285/xquad.es.json
      sha256: dcbae93ec3a9f4b9e78fd834a171d6f96c1a875e10e15b7530b7e4ef4971e37e
    - path: xquad/xquad.th.json
      language: th
      url: https://raw.githubusercontent.com/google-deepmind/xquad/7d30520c717524000f0d9d2f9c10a069acd9d285/xquad.th.json
      sha256: 5cdda11d0e1e075f7872abf4e6ae830388ce7f617964d542308e9ae4257e0f43

- name: starter-classify
  suite: classify
  languages: [de, es, fr, id, ja, ko, zh-Hans]
  licence: Apache-2.0
  makers: Glossa; written by a model, not reviewed by native speakers
  origin: {model_written: true}
  size: 140
  format: items
  files:
    - {path: starter/classify.tsv}

- name: marc
  suite: classify
  languages: [de, en, es, fr, ja, zh-Hans]
  licence: Amazon's terms, for academic research only
  makers: Amazon (Keung et al.)
  size: 20000
  obtain: Amazon has withdrawn it; if you hold a copy, put its test files (JSON Lines with stars, review_body and language) under marc/ in the data folder
  format: marc
  files:
    - match: ["dataset_*_test.json*", "marc/*.json*", "marc/*/test.json*"]

- name: nsmc
  suite: classify
  languages: [ko]
  licence: CC0
  makers: Lucy Park
  size: 49997
  format: nsmc
  files:
    - path: nsmc/ratings_test.txt
      language: ko
      url: https://raw.githubusercontent.com/e9t/nsmc/cc0670e872d4ac27bfe36c87456783004b39ef6c/ratings_test.txt
      sha256: 8ac9f64052f11dbf6ae0acb5e038f03d90a76f0eda7820cfb3a92d02edfcebda

- name: prdect-id
  suite: classify
  languages: [id]
  licence: MIT
  makers: Sutoyo et al.
  size: 4938
  format: prdect
  files:
    - path: prdect-id/PRDECT-ID Dataset.csv
      language: id
      url: https://raw.githubusercontent.com/rhiosutoyo/PRDECT-ID-Indonesian-Product-Reviews-Dataset/5d4941b8e033cb59cd401690a5b166bb04ed0859/Dataset/PRDECT-ID%20Dataset.csv
      sha256: 73d0d5b11beb312ed286a30f5e972d574606227cc98b41a0324140bba5c7e348

- name: asap
  suite: classify
  languages: [zh-Hans]
  licence: Apache-2.0
  makers: Meituan-Dianping
  origin: {stand_in_for: MARC}
  size: 87
  format: asap
  files:
    - path: reviews-standins/zh-asap/test_sample.csv
      match: ["*asap*/test_sample.csv", "*asap*/data/test_sample.csv"]
      language: zh-Hans
      url: https://raw.githubusercontent.com/Meituan-Dianping/asap/975122a60065240124df62cb4d5dbfd19ed9ef2c/data/test_sample.csv
      sha256: a07c009fcf0904d9d5e39189782ff826021865edef8c92b191c2e24bc34ce436

- name: muchocine
  suite: classify
  languages: [es]
  licence: CC BY 2.1 ES
  makers: Cruz et al.
  origin: {stand_in_for: MARC}
  size: 32
  format: muchocine
  files:
    - path: reviews-standins/es-muchocine/10.xml
      match: &muchocine ["*muchocine/*.xml", "reviews_*/xml/*.xml"]
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/10.xml
      sha256: 783eca437a16b851b1c1a9ba649ec27a295a79b292e94dc9dd71668a60203e84
    - path: reviews-standins/es-muchocine/100.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/100.xml
      sha256: ec75d74459dc029dae85090e26fa0914bd719e4544714aa048f163310c765264
    - path: reviews-standins/es-muchocine/101.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/101.xml
      sha256: 4e07402a14266add8ac3f7a98c26324e639c6d6dac3ad2d8a8ae9783f82c4b3e
    - path: reviews-standins/es-muchocine/102.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/102.xml
      sha256: e8006e4427832eba05921a4610c9110c5f4d7db7bff3acdf7fb06f6de15f9f56
    - path: reviews-standins/es-muchocine/103.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/103.xml
      sha256: 01aaa9913359cadd5b0fc4b5ae527fa3ae5cabf376d0e375173730bf153ae745
    - path: reviews-standins/es-muchocine/104.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/104.xml
      sha256: f7054220fce1ae5fe224f99f90640e5ba960f56c4d89a9ac7cf0c6677e7dce52
    - path: reviews-standins/es-muchocine/105.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/105.xml
      sha256: b200ed39bdd9e84b39cd2c14f1714a7e343f4e5817bc01142a5b2857b2f12938
    - path: reviews-standins/es-muchocine/106.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/106.xml
      sha256: a87f3c2f38bbb2448fd1f00ce79eb9df73795cfb01459255f36b4e32a1c0dceb
    - path: reviews-standins/es-muchocine/107.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/107.xml
      sha256: 30d7bf26a6cbe360a3f737ca95adb687ae71954f4804790c9e05ec744463c52e
    - path: reviews-standins/es-muchocine/108.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/108.xml
      sha256: 0fd5477cc2ca31e17cc358f4361463ea636e34410ebf6243ed1e5efa98752d4f
    - path: reviews-standins/es-muchocine/109.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/109.xml
      sha256: b0378b28c55239575fdc187a2390150b440dc9c9248dd6e23f78cb45f9245338
    - path: reviews-standins/es-muchocine/11.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/11.xml
      sha256: 917f1e11aff9196fe5a71340201a6437ca9aa8955cf69e74ea47fd3e6e5028ac
    - path: reviews-standins/es-muchocine/110.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/110.xml
      sha256: d4907120ee4c3df96cf8625f1bbf4dce3f691d7d79431f8d5beb40407778dded
    - path: reviews-standins/es-muchocine/111.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/111.xml
      sha256: 1fd04080d032daf256d10cfe8d1411b89fa9903f5db2b265dbe946eb560bf30b
    - path: reviews-standins/es-muchocine/112.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/112.xml
      sha256: eb25ae86c2a3b0264fc72749fbfa0890b50d6c83488431e52aa7d182dc9e5601
    - path: reviews-standins/es-muchocine/113.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/113.xml
      sha256: 60d99ea37e3f6fecd377e752cc4394fbf990b9e70b26705659665ad87042d4d6
    - path: reviews-standins/es-muchocine/114.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/114.xml
      sha256: 09e03235adbf8344660eef513da8ce68baa100c46d38eb1ace2686f609b2bb28
    - path: reviews-standins/es-muchocine/115.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/115.xml
      sha256: 572648d995a14692a4ddefd0cb4cf438190fd276676a88dd9e3a31c2f20ad44d
    - path: reviews-standins/es-muchocine/116.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/116.xml
      sha256: 3e2cde46b2dcfb9321be24ca750b6f3d39f522ce034b5659c46fa4bbc6eb5150
    - path: reviews-standins/es-muchocine/117.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/117.xml
      sha256: 05ff268af0003d0da678626ec4b4766c74289e94fe2cebd28646b33027ee436e
    - path: reviews-standins/es-muchocine/118.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/118.xml
      sha256: db05bdf87690bd2f23b4afb8e463be0407aa0582c3ff0b3e164ff9d48b57fd45
    - path: reviews-standins/es-muchocine/119.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/119.xml
      sha256: fca383c3743720b8f12fa107a564856a8536bf784df7e2609f56242ad96dd907
    - path: reviews-standins/es-muchocine/12.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/12.xml
      sha256: 8580a4a0c90bb686723d1b817c3ca5ddb6e06b226c76311074cef1d5e2fdf0b9
    - path: reviews-standins/es-muchocine/120.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/120.xml
      sha256: 19fe1c8454cc2146f1f6d6778b1eaee004bf7362a722812123afa52c6ad2c0ce
    - path: reviews-standins/es-muchocine/121.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/121.xml
      sha256: 6f755d37c898ac0998f96c3ca513ca3d43f3d31e3f0480e19cfd561df8ebfcaa
    - path: reviews-standins/es-muchocine/123.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/123.xml
      sha256: 62f4363e4d75936477ff0172905c540dbd1d924eba172117d63f1430d0096a90
    - path: reviews-standins/es-muchocine/125.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/125.xml
      sha256: 5d813e2f599ededbdf18a59fc36802ad845254f8ec97f9e5930c96c177c9cd57
    - path: reviews-standins/es-muchocine/126.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/126.xml
      sha256: 3ab0c975a4126fee3ce2a74ce2c8dd47dadf07fb3cef9f30a5d4b8407166bbf6
    - path: reviews-standins/es-muchocine/128.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/128.xml
      sha256: 26b889688132ff319595e4a00b517bbc31eb9f3a8485e080655e2dac98cdf92b
    - path: reviews-standins/es-muchocine/129.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/129.xml
      sha256: 31b623346829db111c4594229976f9e331033a540a01ea1a1cbd41c3ab779a0b
    - path: reviews-standins/es-muchocine/13.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/13.xml
      sha256: cad0bb22dce5d1da02d61bf4ccf9714abff61a04fdb0bc741dcd527670051a29
    - path: reviews-standins/es-muchocine/135.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/135.xml
      sha256: e5e304e2477553f137eac4c6f5e6c484549d0c5eb3ae812b27b4ee7b1afcd7c5
    - path: reviews-standins/es-muchocine/14.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/14.xml
      sha256: b582819d02d6b236cacf91bf7866a7cd77c938ad847f944c482d51d9673a1943
    - path: reviews-standins/es-muchocine/146.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/146.xml
      sha256: e4054efba59fe6c87de3581e8d1ecb7f3bfb4d16cd4e0867da0b0c74f36217a9
    - path: reviews-standins/es-muchocine/149.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/149.xml
      sha256: 48e2e2d8401a895cbe9cfe5b46e2a7c25522107dc3a6b502cac5252515f2dc31
    - path: reviews-standins/es-muchocine/155.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/155.xml
      sha256: 89b7eeaaec59aeb75bdae8e8f507a6e49a6dd7cac120303431c39fc6783fdc5b
    - path: reviews-standins/es-muchocine/16.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/16.xml
      sha256: 8a92880f15c13c30ebcb136103736fdf92dfab12d47dbbd6869b1db798939b58
    - path: reviews-standins/es-muchocine/160.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/160.xml
      sha256: 69db00a15947bd6ebd3ba0a9ca40149652cd35fce69c7ece8f25572f4bad4c5c
    - path: reviews-standins/es-muchocine/175.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/175.xml
      sha256: 86aa760718bd851b3d136a3ba167e141113205edd818631387281da2703afd5a
    - path: reviews-standins/es-muchocine/2.xml
      match: *muchocine
      language: es
      url: https://raw.githubusercontent.com/ITALIC-US/Spanish-Movie-Reviews/4f8efab64a5366ec4fd3a241df1292ab75746464/reviews_0/xml/2.xml
      sha256: 4e7821b19fcd460840ab6fdcac64e18c0b4b281cdd06388858521c3e16234a16

- name: starter-translate
  suite: translate
  languages: [cs, de, en, is, ja, ko, nl, pl, ru, sv, uk, zh-Hans]
  licence: Apache-2.0
  makers: Glossa; written by a model, not reviewed by native speakers
  origin: {model_written: true, translated: true}
  size: 2640
  format: aligned
  files:
    - {path: starter/translate/de.txt, language: de}
    - {path: starter/translate/en.txt, language: en}
    - {path: starter/translate/ko.txt, language: ko}
    - {path: starter/translate/nl.txt, language: nl}
    - {path: starter/translate/ru.txt, language: ru}
    - {path: starter/translate/zh-Hans.txt, language: zh-Hans}
    - {path: starter/translate/cs.txt, language: cs}
    - {path: starter/translate/is.txt, language: is}
    - {path: starter/translate/ja.txt, language: ja}
    - {path: starter/translate/pl.txt, language: pl}
    - {path: starter/translate/sv.txt, language: sv}
    - {path: starter/translate/uk.txt, language: uk}

- name: flores200
  suite: translate
  languages: [cs, de, en, es, fi, fr, id, is, ja, ko, nl, pl, ru, sv, th, uk, zh-Hans]
  licence: CC BY-SA 4.0
  makers: Meta (the NLLB team)
  origin: {translated: true}
  size: 133584
  format: aligned
  files:
    - path: flores200/devtest/ces_Latn.devtest
      language: cs
      url: https://dl.fbaipublicfiles.com/nllb/flores200_dataset.tar.gz
      member: flores200_dataset/devtest/ces_Latn.devtest
      copy: https://raw.githubusercontent.com/AleksandarPetrov/tokenization-fairness/365c3f85bdb302fdcf6d389f5f1651e4ef041741/flores200_dataset/devtest/ces_Latn.devtest
      sha256: 6914d87e4772e1c02e7c6a60c2550873d5660d859151c2b3f5d606a76d41a7d0
    - path: flores200/devtest/deu_Latn.devtest
      language: de
      url: https://dl.fbaipublicfiles.com/nllb/flores200_dataset.tar.gz
      member: flores200_dataset/devtest/deu_Latn.devtest
      copy: https://raw.githubusercontent.com/AleksandarPetrov/tokenization-fairness/365c3f85bdb302fdcf6d389f5f1651e4ef041741/flores200_dataset/devtest/deu_Latn.devtest
      sha256: 9a1bfa90d153fedb7ff80047f4a63d493998888eddb056e8a28e24592f26e5f2
    - path: flores200/devtest/eng_Latn.devtest
      language: en
      url: https://dl.fbaipublicfiles.com/nllb/flores200_dataset.tar.gz
      member: flores200_dataset/devtest/eng_Latn.devtest
      copy: https://raw.githubusercontent.com/AleksandarPetrov/tokenization-fairness/365c3f85bdb302fdcf6d389f5f1651e4ef041741/flores200_dataset/devtest/eng_Latn.devtest
      sha256: 612e9fbe87997617c0fa8fa8929654a4f49b728d96738112c2b86ef6a1d78d88
    - path: flores200/devtest/fin_Latn.devtest
      language: fi
      url: https://dl.fbaipublicfiles.com/nllb/flores200_dataset.tar.gz
      member: flores200_dataset/devtest/fin_Latn.devtest
      copy: https://raw.githubusercontent.com/AleksandarPetrov/tokenization-fairness/365c3f85bdb302fdcf6d389f5f1651e4ef041741/flores200_dataset/devtest/fin_Latn.devtest
      sha256: 26b0906ca080c5602eec4a769b0ac24169ca8fa484f95fc8f41ca5212fa2632c
    - path: flores200/devtest/fra_Latn.devtest
      language: fr
      url: https://dl.fbaipublicfiles.com/nllb/flores200_dataset.tar.gz
      member: flores200_dataset/devtest/fra_Latn.devtest
      copy: https://raw.githubusercontent.com/AleksandarPetrov/tokenization-fairness/365c3f85bdb302fdcf6d389f5f1651e4ef041741/flores200_dataset/devtest/fra_Latn.devtest
      sha256: 82f5b000db419ef9254eea7857cce82943b361090942f17ed696e3dce2944f42
    - path: flores200/devtest/ind_Latn.devtest
      language: id
      url: https://dl.fbaipublicfiles.com/nllb/flores200_dataset.tar.gz
      member: flores200_dataset/devtest/ind_Latn.devtest
      copy: https://raw.githubusercontent.com/AleksandarPetrov/tokenization-fairness/365c3f85bdb302fdcf6d389f5f1651e4ef041741/flores200_dataset/devtest/ind_Latn.devtest
      sha256: af77d7b4eb6d45f667967dab331411ec417be3c0a133623d4f6c6b9b9d2a1118
    - path: flores200/devtest/isl_Latn.devtest
      language: is
      url: https://dl.fbaipublicfiles.com/nllb/flores200_dataset.tar.gz
      member: flores200_dataset/devtest/isl_Latn.devtest
      copy: https://raw.githubusercontent.com/AleksandarPetrov/tokenization-fairness/365c3f85bdb302fdcf6d389f5f1651e4ef041741/flores200_dataset/devtest/isl_Latn.devtest
      sha256: 085e4f3b5f9ec8663760a1eb4ec125bf17c30d61d2870604554c39f24d1e3365
    - path: flores200/devtest/jpn_Jpan.devtest
      language: ja
      url: https://dl.fbaipublicfiles.com/nllb/flores200_dataset.tar.gz
      member: flores200_dataset/devtest/jpn_Jpan.devtest
      copy: https://raw.githubusercontent.com/AleksandarPetrov/tokenization-fairness/365c3f85bdb302fdcf6d389f5f1651e4ef041741/flores200_dataset/devtest/jpn_Jpan.devtest
      sha256: 36b8e392ae9404a20e8448c731d16d957ac1b94588d97fb691128ae706b63606
    - path: flores200/devtest/kor_Hang.devtest
      language: ko
      url: https://dl.fbaipublicfiles.com/nllb/flores200_dataset.tar.gz
      member: flores200_dataset/devtest/kor_Hang.devtest
      copy: https://raw.githubusercontent.com/AleksandarPetrov/tokenization-fairness/365c3f85bdb302fdcf6d389f5f1651e4ef041741/flores200_dataset/devtest/kor_Hang.devtest
      sha256: 540972696230a56e888f1fbd04b7000135c436351f5e467f99ce67fdccd8df0f
    - path: flores200/devtest/nld_Latn.devtest
      language: nl
      url: https://dl.fbaipublicfiles.com/nllb/flores200_dataset.tar.gz
      member: flores200_dataset/devtest/nld_Latn.devtest
      copy: https://raw.githubusercontent.com/AleksandarPetrov/tokenization-fairness/365c3f85bdb302fdcf6d389f5f1651e4ef041741/flores200_dataset/devtest/nld_Latn.devtest
      sha256: 2b22cf9a1c2c6c80b8bf733e6da93c7017297d7557b67f7799613b150bb5c07f
    - path: flores200/devtest/pol_Latn.devtest
      language: pl
      url: https://dl.fbaipublicfiles.com/nllb/flores200_dataset.tar.gz
      member: flores200_dataset/devtest/pol_Latn.devtest
      copy: https://raw.githubusercontent.com/AleksandarPetrov/tokenization-fairness/365c3f85bdb302fdcf6d389f5f1651e4ef041741/flores200_dataset/devtest/pol_Latn.devtest
      sha256: d8b3fcf1d2a9678dc5c40e7d9886b89a36615275f3c131125192ffacc38a4e95
    - path: flores200/devtest/rus_Cyrl.devtest
      language: ru
      url: https://dl.fbaipublicfiles.com/nllb/flores200_dataset.tar.gz
      member: flores200_dataset/devtest/rus_Cyrl.devtest
      copy: https://raw.githubusercontent.com/AleksandarPetrov/tokenization-fairness/365c3f85bdb302fdcf6d389f5f1651e4ef041741/flores200_dataset/devtest/rus_Cyrl.devtest
      sha256: cdc706ed862d1d35d8d67cfda0b396766646885434958b18291aa760ff1bb59e
    - path: flores200/devtest/spa_Latn.devtest
      language: es
      url: https://dl.fbaipublicfiles.com/nllb/flores200_dataset.tar.gz
      member: flores200_dataset/devtest/spa_Latn.devtest
      copy: https://raw.githubusercontent.com/AleksandarPetrov/tokenization-fairness/365c3f85bdb302fdcf6d389f5f1651e4ef041741/flores200_dataset/devtest/spa_Latn.devtest
      sha256: 40fcb836b49b0a461a14c00b8bce1f03113f8d2668132af424e74b2421d18ce9
    - path: flores200/devtest/swe_Latn.devtest
      language: sv
      url: https://dl.fbaipublicfiles.com/nllb/flores200_dataset.tar.gz
      member: flores200_dataset/devtest/swe_Latn.devtest
      copy: https://raw.githubusercontent.com/AleksandarPetrov/tokenization-fairness/365c3f85bdb302fdcf6d389f5f1651e4ef041741/flores200_dataset/devtest/swe_Latn.devtest
      sha256: 6807c7f0594e046a65758418e707db4dc9978033d24bda89c1744059c085bda0
    - path: flores200/devtest/tha_Thai.devtest
      language: th
      url: https://dl.fbaipublicfiles.com/nllb/flores200_dataset.tar.gz
      member: flores200_dataset/devtest/tha_Thai.devtest
      copy: https://raw.githubusercontent.com/AleksandarPetrov/tokenization-fairness/365c3f85bdb302fdcf6d389f5f1651e4ef041741/flores200_dataset/devtest/tha_Thai.devtest
      sha256: d9bed1bf963821eab20051b18674950f345b67b0d0925290eaa6836eb06e76ca
    - path: flores200/devtest/ukr_Cyrl.devtest
      language: uk
      url: https://dl.fbaipublicfiles.com/nllb/flores200_dataset.tar.gz
      member: flores200_dataset/devtest/ukr_Cyrl.devtest
      copy: https://raw.githubusercontent.com/AleksandarPetrov/tokenization-fairness/365c3f85bdb302fdcf6d389f5f1651e4ef041741/flores200_dataset/devtest/ukr_Cyrl.devtest
      sha256: 7bb8f160a455fca27032bdd292dd65838b7aa5a8324c6aedd03ccdf92e20dbc4
    - path: flores200/devtest/zho_Hans.devtest
      language: zh-Hans
      url: https://dl.fbaipublicfiles.com/nllb/flores200_dataset.tar.gz
      member: flores200_dataset/devtest/zho_Hans.devtest
      copy: https://raw.githubusercontent.com/AleksandarPetrov/tokenization-fairness/365c3f85bdb302fdcf6d389f5f1651e4ef041741/flores200_dataset/devtest/zho_Hans.devtest
      sha256: b30158b1b76f7cee08530d8127a9769f4512597c7eefe97ae1ccf630d5b6e7fd

- name: ntrex
  suite: translate
  languages: [cs, de, en, es, fi, fr, id, is, ja, ko, nl, pl, ru, sv, th, uk, zh-Hans, zh-Hant]
  licence: CC BY-SA 4.0
  makers: Microsoft
  origin: {stand_in_for: FLORES-200, translated: true}
  size: 263604
  format: aligned
  files:
    - path: ntrex/NTREX-128/newstest2019-ref.ces.txt
      language: cs
      url: https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.ces.txt
      sha256: 2195d2ebf7e6ea69246681765cb1e274d9b4ba038d55ebd057d93eb60a8c5a93
    - path: ntrex/NTREX-128/newstest2019-ref.deu.txt
      language: de
      url: https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.deu.txt
      sha256: 259d7406a07b63e6b5b9c4a22fb76b85e2578a3fa0a4e541a50f4f7348e5c1b2
    - path: ntrex/NTREX-128/newstest2019-ref.fin.txt
      language: fi
      url: https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.fin.txt
      sha256: 81582e84f53af18841fa9e36c22e9b47178aab5014ee063aa755594674e05195
    - path: ntrex/NTREX-128/newstest2019-ref.fra.txt
      language: fr
      url: https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.fra.txt
      sha256: 1dd80d337f6a75c6ed579a95f09ca9b85d87d6e488d0a428c5f89cca99553136
    - path: ntrex/NTREX-128/newstest2019-ref.ind.txt
      language: id
      url: https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.ind.txt
      sha256: a28ea049cc73a7042bbea75abd6ed02a24362d3cf8d1a1cc519a7efd8bf5ceb5
    - path: ntrex/NTREX-128/newstest2019-ref.isl.txt
      language: is
      url: https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.isl.txt
      sha256: 283548a5bb537d14f13b4ddb3e1e5ba746f81c967f7cba0c1a35798a04688626
    - path: ntrex/NTREX-128/newstest2019-ref.jpn.txt
      language: ja
      url: https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.jpn.txt
      sha256: 4debd275d04414b71c95bad5f68e7275174e32a4ed33ece1b9a43a227aea2fca
    - path: ntrex/NTREX-128/newstest2019-ref.kor.txt
      language: ko
      url: https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.kor.txt
      sha256: 2b50fa9a121b595ac7d3b9e98d901e72bafe68dcd945109ceb1fbbe782193638
    - path: ntrex/NTREX-128/newstest2019-ref.nld.txt
      language: nl
      url: https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.nld.txt
      sha256: dce60b592d410932cb369301d0506f1b3d0ae4f7bedf0369a3cdf870f462b4a5
    - path: ntrex/NTREX-128/newstest2019-ref.pol.txt
      language: pl
      url: https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.pol.txt
      sha256: 95fb2e4b00a41847015eebda8821d52eadb60479507e179e575e3c706e353b77
    - path: ntrex/NTREX-128/newstest2019-ref.rus.txt
      language: ru
      url: https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.rus.txt
      sha256: a7e3601298b0368659a5c006c52809cf6792e02eb94bde9b9693333278d85732
    - path: ntrex/NTREX-128/newstest2019-ref.spa.txt
      language: es
      url: https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.spa.txt
      sha256: 0ad8129e5ce0bea86ba7e0ea0db0504d6626b8a4d2a7cf4c44b7791c70e99b84
    - path: ntrex/NTREX-128/newstest2019-ref.swe.txt
      language: sv
      url: https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.swe.txt
      sha256: a82ce7ec2097a34ca41a8e72f51d97b68f71b8facdf3467a0c5d950f350113b3
    - path: ntrex/NTREX-128/newstest2019-ref.tha.txt
      language: th
      url: https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.tha.txt
      sha256: 45a57c4f9fdbae282eb2c94821535ae3c88b09186a23c5506eb0907ba429d6a5
    - path: ntrex/NTREX-128/newstest2019-ref.ukr.txt
      language: uk
      url: https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.ukr.txt
      sha256: 310112858e242ee930f53b2c00092b513dc7b4d2327ae6bb19e411a03c044db9
    - path: ntrex/NTREX-128/newstest2019-ref.zho-CN.txt
      language: zh-Hans
      url: https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.zho-CN.txt
      sha256: 8bcd6f0868d33f26c8da12f55a82f66088a7b60a5f7b0b1a99dcec51daa8054a
    - path: ntrex/NTREX-128/newstest2019-ref.zho-TW.txt
      language: zh-Hant
      url: https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.zho-TW.txt
      sha256: 2a8bf6effcd8fb62e9cacc9be82944ee917259d44d2365f1152ec175ff8fad03
    - path: ntrex/NTREX-128/newstest2019-src.eng.txt
      language: en
      url: https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-src.eng.txt
      sha256: 389e8f5796c66db4f646dfad33e1ec622d74767af5ef112b42a1f2cd814df3cc

- name: starter-mixed
  suite: mixed
  languages: [de, en, ja, th]
  licence: Apache-2.0
  makers: Glossa; written by a model, not reviewed by native speakers
  origin: {model_written: true, translated: true}
  size: 40
  format: items
  files:
    - {path: starter/mixed.tsv}

- name: wangchan
  suite: mixed
  languages: [th]
  licence: CC BY-SA 4.0; some rows may be non-commercial, so read its card
  makers: VISTEC and AIResearch
  format: wangchan
  files:
    - path: wangchan/test-00000-of-00001.parquet
      match: ["wangchan*/test*.parquet", "wangchan*/data/test*.parquet"]
      language: th
      url: https://huggingface.co/datasets/airesearch/WangchanThaiInstruct/resolve/main/data/test-00000-of-00001.parquet

- name: xquad-parallel
  suite: mixed
  languages: [de, en, es, th]
  licence: CC BY-SA 4.0
  makers: DeepMind
  origin: {stand_in_for: WangchanThaiInstruct, translated: true}
  size: 1190
  format: squad-parallel
  files: *xquad

- name: thaiexam
  suite: mixed
  languages: [th]
  licence: Apache-2.0
  makers: SCB 10X
  size: 565
  format: thaiexam
  files:
    - path: thaiexam/a_level/a_level_test.jsonl
      language: th
      url: https://huggingface.co/datasets/scb10x/thai_exam/resolve/main/data/a_level/a_level_test.jsonl
      copy: https://raw.githubusercontent.com/dtinth/thaiexamjs/2187eac2c72053cb8cbba8a0ce36401ced017f76/thai_exam/data/a_level/a_level_test.jsonl
      sha256: 284b6e504e08a7f454fef85e2428624ee2835acdcc086981cd18757f98e5b1d5
    - path: thaiexam/ic/ic_test.jsonl
      language: th
      url: https://huggingface.co/datasets/scb10x/thai_exam/resolve/main/data/ic/ic_test.jsonl
      copy: https://raw.githubusercontent.com/dtinth/thaiexamjs/2187eac2c72053cb8cbba8a0ce36401ced017f76/thai_exam/data/ic/ic_test.jsonl
      sha256: 211bc6f5e63578b34f5fcfc5191b925f16a5842408504ac2d865f38d06b71359
    - path: thaiexam/onet/onet_test.jsonl
      language: th
      url: https://huggingface.co/datasets/scb10x/thai_exam/resolve/main/data/onet/onet_test.jsonl
      copy: https://raw.githubusercontent.com/dtinth/thaiexamjs/2187eac2c72053cb8cbba8a0ce36401ced017f76/thai_exam/data/onet/onet_test.jsonl
      sha256: 9e43f86192caec19a78c316688eb607dcdaae3dbd85fc3de0f67176f4c89fc65
    - path: thaiexam/tgat/tgat_test.jsonl
      language: th
      url: https://huggingface.co/datasets/scb10x/thai_exam/resolve/main/data/tgat/tgat_test.jsonl
      copy: https://raw.githubusercontent.com/dtinth/thaiexamjs/2187eac2c72053cb8cbba8a0ce36401ced017f76/thai_exam/data/tgat/tgat_test.jsonl
      sha256: 1f4f48a7756abb57d7685c102a26f58d83f7e65cc9e8267585bc723c50105e9f
    - path: thaiexam/tpat1/tpat1_test.jsonl
      language: th
      url: https://huggingface.co/datasets/scb10x/thai_exam/resolve/main/data/tpat1/tpat1_test.jsonl
      copy: https://raw.githubusercontent.com/dtinth/thaiexamjs/2187eac2c72053cb8cbba8a0ce36401ced017f76/thai_exam/data/tpat1/tpat1_test.jsonl
      sha256: 27bc3276b53360537ded2b6113a3fae532102836231e3b4e9da0c84bd7effc8e

- name: mmlu
  suite: mixed
  languages: [en]
  licence: MIT
  makers: Hendrycks et al.
  size: 599
  format: mmlu
  files:
    - path: mmlu/formal_logic_test.csv
      match: &mmlu ["mmlu/*_test.csv", "mmlu/test/*_test.csv", "data/test/*_test.csv"]
      language: en
      url: https://raw.githubusercontent.com/hendrycks/test/f112c7a259c48bc97cfca63fc0cf66235a5d9bcf/data/test/formal_logic_test.csv
      sha256: bc2dc7373a664ae72e166dcbe3f7aaf1bb65b99f106f1831f335c53467f35248
    - path: mmlu/global_facts_test.csv
      match: *mmlu
      language: en
      url: https://raw.githubusercontent.com/hendrycks/test/f112c7a259c48bc97cfca63fc0cf66235a5d9bcf/data/test/global_facts_test.csv
      sha256: 84d6bcd165fba01327a8c5503239da9a00b7bd8a1b48db61d5774de29ee823aa
    - path: mmlu/high_school_geography_test.csv
      match: *mmlu
      language: en
      url: https://raw.githubusercontent.com/hendrycks/test/f112c7a259c48bc97cfca63fc0cf66235a5d9bcf/data/test/high_school_geography_test.csv
      sha256: b59382702daeb29a5ff8e255d5a22a33775c79859defd089a1cd835e0949b3af
    - path: mmlu/world_religions_test.csv
      match: *mmlu
      language: en
      url: https://raw.githubusercontent.com/hendrycks/test/f112c7a259c48bc97cfca63fc0cf66235a5d9bcf/data/test/world_religions_test.csv
      sha256: 3be96b2465419289c4fe0c8a0d003003facd243c8982c6daafc6ac90a40bd507

- name: starter-commas
  suite: commas
  languages: [ru]
  licence: Apache-2.0
  makers: Glossa; written by a model, not reviewed by native speakers
  origin: {model_written: true}
  size: 30
  format: items
  files:
    - {path: starter/commas.tsv}

- name: prose
  suite: commas
  languages: [ru]
  licence: public domain
  makers: Chekhov and Tolstoy, from the RusLit collection, or your own books
  origin: {stand_in_for: the study's 248 passages}
  size: 379
  format: prose
  files:
    - path: prose/ru/chekhov-dama-s-sobachkoy.txt
      match: &prose ["prose/ru/*.txt"]
      language: ru
      url: https://raw.githubusercontent.com/d0rj/RusLit/4509680428729da225a73a22008133660f92bb7e/prose/Chekhov/%D0%94%D0%B0%D0%BC%D0%B0%20%D1%81%20%D1%81%D0%BE%D0%B1%D0%B0%D1%87%D0%BA%D0%BE%D0%B9.txt
      sha256: 8a6b1b3b8c9d527627b91eb89f82229030d58e0b45f9633d3bac85982e535de0
    - path: prose/ru/chekhov-palata-6.txt
      match: *prose
      language: ru
      url: https://raw.githubusercontent.com/d0rj/RusLit/4509680428729da225a73a22008133660f92bb7e/prose/Chekhov/%D0%9F%D0%B0%D0%BB%D0%B0%D1%82%D0%B0%20%E2%84%966.txt
      sha256: 6984ad285b7f909d6313d1a07ef0e39181412a105be64fdcf74a2e4ee1064ae5
    - path: prose/ru/tolstoy-detstvo.txt
      match: *prose
      language: ru
      url: https://raw.githubusercontent.com/d0rj/RusLit/4509680428729da225a73a22008133660f92bb7e/prose/Tolstoy/%D0%94%D0%B5%D1%82%D1%81%D1%82%D0%B2%D0%BE.txt
      sha256: 03bdf417f4e6c6355b7cc750e0fc4b477309682661c155710f0057bbf1b8babf

- name: starter-confusion
  suite: confusion
  languages: [ar, de, en, es, fr, hi, id, it, ja, ko, pt, ru, th, tr, vi, zh-Hans, zh-Hant]
  licence: Apache-2.0
  makers: Glossa; written by a model, not reviewed by native speakers
  origin: {model_written: true}
  size: 660
  format: items
  files:
    - {path: starter/confusion.tsv}

- name: lcb
  suite: confusion
  languages: [ar, de, en, es, fr, hi, id, it, ja, ko, pt, ru, tr, vi, zh-Hans]
  licence: Apache-2.0; its prompts come from Aya, Dolly, Okapi and ShareGPT, which have their own terms
  makers: Cohere (Marchisio et al.)
  size: 6586
  format: lcb
  files:
    - path: lcb/test_sets.zip
      match: [test_sets.zip, "test_sets/*/*/*.csv"]
      url: https://raw.githubusercontent.com/for-ai/language-confusion/0cfdbb4a64502648938c456b2fa9689968f22298/test_sets.zip
      sha256: 3425337489fa65ff15d977e981e9748c86ce8e88ef0f4457ecdb4a65d8702712
    - path: lcb/words
      match: [lcb/words, "language-confusion*/words"]
      url: https://raw.githubusercontent.com/for-ai/language-confusion/0cfdbb4a64502648938c456b2fa9689968f22298/words
      sha256: 1ec8230beef2a7c955742b089fc3cea2833866cf5482bf018d7c4124eef104bd

- name: starter-apps
  suite: apps
  languages: [de, es, fr, it, ja, pt, ru, zh-Hans]
  licence: Apache-2.0
  makers: Glossa; written by a model, not reviewed by native speakers
  origin: {model_written: true}
  size: 80
  format: items
  files:
    - {path: starter/apps.tsv}
