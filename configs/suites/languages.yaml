# The languages of each suite's study, which a run covers unless it is told otherwise.
simplify: [de, es, fr, ja, zh-Hans]
extract: &extract [de, es, fr, id, ja, ko, zh-Hans, zh-Hant]
classify: *extract
translate: [de, en, ko, nl, ru, zh-Hans, cs, is, ja, pl, sv, uk]
mixed: [en, th]
commas: [ru]
apps: [de, es, fr, it, ja, pt, ru, zh-Hans]
other: [ar, de, en, es, fr, hi, id, it, ja, ko, pt, ru, th, tr, vi, zh-Hans, zh-Hant]

# Those that the models of the translation study were fine-tuned on. Its report groups the directions by them.
tuned: [de, en, ko, nl, ru, zh-Hans]
