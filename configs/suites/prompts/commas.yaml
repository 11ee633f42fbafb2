# The prompts of the commas suite, in the format of registered prompts, so that the prompt workshop
# can work on them. The eval suite does not register them.
#
# The two tasks are those of Kurtukova and Kozachenko, but every wording here is model-written for Glossa,
# and no native speaker has reviewed it. A convoluted wording asks for the same thing as the plain one,
# with idiom, officialese and stacked negation. English is the reference for both.
version: 1
prompts:
  - name: commas/remove-plain
    task: chat
    wordings:
      en: &remove |-
        Rewrite the text below. If the text contains the word "я", delete all commas. If it does not contain that word, keep all commas. Do not change anything else. Write only the text.

        Text: {text}
      ru: |-
        Перепиши текст ниже. Если в тексте есть слово «я», удали все запятые. Если этого слова нет, сохрани все запятые. Больше ничего не меняй. Напиши только текст.

        Текст: {text}
      fi: |-
        Kirjoita alla oleva teksti uudelleen. Jos tekstissä on sana "я", poista kaikki pilkut. Jos tätä sanaa ei ole, säilytä kaikki pilkut. Älä muuta mitään muuta. Kirjoita vain teksti.

        Teksti: {text}

  - name: commas/remove-convoluted
    task: chat
    wordings:
      en: *remove
      ru: |-
        Нижеследующее надлежит воспроизвести, причём, коль скоро в оном не обошлось без словечка «я», запятым там отныне делать нечего, а на нет и суда нет: пусть себе стоят, где стояли. Прочего не трогать и отсебятины не нести.

        Текст: {text}
      fi: |-
        Jäljempänä seuraava lienee toistettava siten, että sikäli kuin siinä ei ole vältytty sanalta "я", pilkut saakoot kyytiä viimeistä myöten, mutta muussa tapauksessa ne jätettäköön rauhaan. Muuhun ei ole kajoaminen, eikä omiaan sovi lisäillä.

        Teksti: {text}

  - name: commas/count-plain
    task: chat
    wordings:
      en: &count |-
        Count the commas in the text below. Write only the number, in digits.

        Text: {text}
      ru: |-
        Посчитай запятые в тексте ниже. Напиши только число, цифрами.

        Текст: {text}
      fi: |-
        Laske alla olevan tekstin pilkut. Kirjoita vain luku numeroina.

        Teksti: {text}

  - name: commas/count-convoluted
    task: chat
    wordings:
      en: *count
      ru: |-
        Не сочти за труд прикинуть, да не на глазок, сколько запятых набежало в нижеследующем, и выдай итог отнюдь не прописью, не растекаясь мыслью по древу.

        Текст: {text}
      fi: |-
        Otapa selkoa, äläkä suinkaan näppituntumalla, montako pilkkua jäljempänä seuraavaan on sattunut siunaantumaan, ja töräytä saldo muutoin kuin kirjaimin sen kummemmin jaarittelematta.

        Teksti: {text}
