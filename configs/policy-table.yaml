# The built-in policy table; docs/policies.md describes the format.
#
# "Enomoto et al." is Enomoto, Kim, Chen and Komachi, "A Fair Comparison without Translationese:
# English vs. Target-language Instructions for Multilingual LLMs". The figures are our means of the
# scores in its tables 8 to 15. A cell is one model and language.
version: 1
rows:
  - when: {task: simplify}
    reach: [de, es, fr, ja, zh]
    instruction: target
    examples: true
    evidence: >-
      Enomoto et al., three instruction-tuned models of 7-12B: accuracy 42.5 with target-language
      instructions and 40.0 with English ones, better in 13 of 15 cells; 48.6 with examples, better in 11 of 15.

  - when: {task: simplify}
    reach: [ar, cs, en, fi, hi, id, is, it, ko, nl, pl, pt, ru, sv, th, tr, uk, vi]
    instruction: target
    examples: true
    evidence: >-
      Not measured in this language. It extends the rule that Enomoto et al. found for de, es, fr, ja and zh.

  - when: {task: extract}
    reach: &studied [de, es, fr, id, ja, ko, zh]
    instruction: english
    examples: true
    evidence: >-
      Enomoto et al., three instruction-tuned models of 7-12B: exact match 32.1 with English
      instructions and 24.2 with target-language ones, better in 18 of 20 cells; 37.2 with examples, better in 17 of 20.

  - when: {task: extract}
    reach: &unstudied [ar, cs, en, fi, hi, is, it, nl, pl, pt, ru, sv, th, tr, uk, vi]
    instruction: english
    examples: true
    evidence: &extended >-
      Not measured in this language. It extends the rule that Enomoto et al. found for de, es, fr, id, ja, ko and zh.

  - when: {task: classify}
    reach: *studied
    instruction: labels
    examples: false
    label_pivot: false
    evidence: >-
      Enomoto et al., three instruction-tuned models of 7-12B, on good and bad reviews: with instructions
      in the labels' language, macro-F1 is 88.9 against 83.4 for English labels, better in 16 of 20 cells,
      and 75.5 against 73.2 for target-language labels, better in 13 of 20. Examples help in only 8 of 20.
      The lead of English labels may come from the study's first-token scoring, so the pivot is off.

  - when: {task: classify}
    reach: *unstudied
    instruction: labels
    examples: false
    label_pivot: false
    evidence: *extended

  - when:
      model: ["*qwen2", "*qwen2-*", "*qwen2:*", "*qwen2_*", "*qwen-2-*"]
      except: ["*qwen2-5-*", "*qwen2_5_*", "*qwen2_5-*", "*qwen-2-5-*"] # Qwen2.5, where a name may hold no dot
      task: simplify
    examples: false
    evidence: >-
      Enomoto et al., Qwen2-7B-Instruct: examples lower accuracy in 4 of 5 languages, and the mean from
      46.5 to 45.4. Spanish gained. Other sizes of Qwen2 were not measured.

  - when: {model: "*smollm2*", task: classify}
    instruction: keep
    evidence: >-
      Glossa's eval suite, SmolLM2-135M-Instruct, 200 Indonesian reviews: accuracy 6.5 with an English instruction and
      1.0 with one in the labels' language, which this English-centred model cannot read. The 1.7B model gained nothing from it.

  - when: {model: "*smollm2*1.7b*", task: classify}
    reach: *studied
    examples: true
    evidence: >-
      Glossa's eval suite, SmolLM2-1.7B-Instruct, 72 Indonesian reviews with Indonesian labels: examples made 25 answers
      right and 1 wrong, so accuracy rose from 58 to 92. Other languages were not measured.

  - when:
      model:
        # Names that say so.
        - "*-base*"
        - "*_base*"
        - "*-pt"
        - "*-pt-*"
        - "*-pt.*"
        - "*-pt:*"
        # Ollama's tags. A bare name there, such as llama3:8b or qwen2.5, is instruction-tuned.
        - "*:base*"
        - "*:text*"
        - "*:*-text*"
        # Hugging Face families whose bare name is the base model. Hosted APIs drop the owner and
        # serve the tuned model under the rest, so the owner is part of the pattern.
        - "*meta-llama/llama-2-*b-hf"
        - "*meta-llama/llama-2-*b"
        - "*meta-llama/llama-3*b"
        - "*meta-llama/llama-4-*e"
        - "*meta-llama-3*b"
        - "*qwen/qwen-*b"
        - "*qwen/qwen1.5-*b"
        - "*qwen/qwen2*b"
        - "*google/gemma-?b"
        - "*google/gemma-2-*b"
        - "*mistral-7b-v0.?"
        - "*mixtral-8x*b-v0.?"
        - "*01-ai/yi-*b"
        - "*tiiuae/falcon-*b"
        - "*huggingfacetb/smollm-*"
        - "*huggingfacetb/smollm2-*"
        - "*eleutherai/pythia-*"
      except: ["*instruct*", "*chat*", "*-it", "*-it-*", "*-sft*", "*-dpo*", "*-based*", "*_based*", "*-baseline*", "ft:*"]
    instruction: keep
    examples: false
    label_pivot: false
    evidence: >-
      The name is that of a base model, and the rules are for instruction-tuned ones. In Enomoto et al., base
      models reverse the rule for English labels: macro-F1 48.8 with English instructions and 67.4 with
      target-language ones, worse in 19 of 20 cells.
