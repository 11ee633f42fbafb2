package detect

// The supported languages. One that shares its name with a script has the suffix Language.
const (
	Unknown Language = iota
	English
	Japanese
	Korean
	ChineseSimplified
	ChineseTraditional
	Afrikaans
	Albanian
	ArabicLanguage
	ArmenianLanguage
	Azerbaijani
	Basque
	Belarusian
	BengaliLanguage
	Bokmal
	Bosnian
	Bulgarian
	Catalan
	Croatian
	Czech
	Danish
	Dutch
	Esperanto
	Estonian
	Finnish
	French
	Ganda
	GeorgianLanguage
	German
	GreekLanguage
	GujaratiLanguage
	HebrewLanguage
	Hindi
	Hungarian
	Icelandic
	Indonesian
	Irish
	Italian
	Kazakh
	LatinLanguage
	Latvian
	Lithuanian
	Macedonian
	Malay
	Maori
	Marathi
	Mongolian
	Nynorsk
	Persian
	Polish
	Portuguese
	Punjabi
	Romanian
	Russian
	Serbian
	Shona
	Slovak
	Slovenian
	Somali
	Sotho
	Spanish
	Swahili
	Swedish
	Tagalog
	TamilLanguage
	TeluguLanguage
	ThaiLanguage
	Tsonga
	Tswana
	Turkish
	Ukrainian
	Urdu
	Vietnamese
	Welsh
	Xhosa
	Yoruba
	Zulu

	languageCount
)

var languages = [languageCount]struct {
	tag, name string
	script    Script
}{
	Unknown:            {"und", "Unknown", None},
	English:            {"en", "English", Latin},
	Japanese:           {"ja", "Japanese", Kana},
	Korean:             {"ko", "Korean", Hangul},
	ChineseSimplified:  {"zh-Hans", "Simplified Chinese", Han},
	ChineseTraditional: {"zh-Hant", "Traditional Chinese", Han},
	Afrikaans:          {"af", "Afrikaans", Latin},
	Albanian:           {"sq", "Albanian", Latin},
	ArabicLanguage:     {"ar", "Arabic", Arabic},
	ArmenianLanguage:   {"hy", "Armenian", Armenian},
	Azerbaijani:        {"az", "Azerbaijani", Latin},
	Basque:             {"eu", "Basque", Latin},
	Belarusian:         {"be", "Belarusian", Cyrillic},
	BengaliLanguage:    {"bn", "Bengali", Bengali},
	Bokmal:             {"nb", "Norwegian Bokmål", Latin},
	Bosnian:            {"bs", "Bosnian", Latin},
	Bulgarian:          {"bg", "Bulgarian", Cyrillic},
	Catalan:            {"ca", "Catalan", Latin},
	Croatian:           {"hr", "Croatian", Latin},
	Czech:              {"cs", "Czech", Latin},
	Danish:             {"da", "Danish", Latin},
	Dutch:              {"nl", "Dutch", Latin},
	Esperanto:          {"eo", "Esperanto", Latin},
	Estonian:           {"et", "Estonian", Latin},
	Finnish:            {"fi", "Finnish", Latin},
	French:             {"fr", "French", Latin},
	Ganda:              {"lg", "Ganda", Latin},
	GeorgianLanguage:   {"ka", "Georgian", Georgian},
	German:             {"de", "German", Latin},
	GreekLanguage:      {"el", "Greek", Greek},
	GujaratiLanguage:   {"gu", "Gujarati", Gujarati},
	HebrewLanguage:     {"he", "Hebrew", Hebrew},
	Hindi:              {"hi", "Hindi", Devanagari},
	Hungarian:          {"hu", "Hungarian", Latin},
	Icelandic:          {"is", "Icelandic", Latin},
	Indonesian:         {"id", "Indonesian", Latin},
	Irish:              {"ga", "Irish", Latin},
	Italian:            {"it", "Italian", Latin},
	Kazakh:             {"kk", "Kazakh", Cyrillic},
	LatinLanguage:      {"la", "Latin", Latin},
	Latvian:            {"lv", "Latvian", Latin},
	Lithuanian:         {"lt", "Lithuanian", Latin},
	Macedonian:         {"mk", "Macedonian", Cyrillic},
	Malay:              {"ms", "Malay", Latin},
	Maori:              {"mi", "Maori", Latin},
	Marathi:            {"mr", "Marathi", Devanagari},
	Mongolian:          {"mn", "Mongolian", Cyrillic},
	Nynorsk:            {"nn", "Norwegian Nynorsk", Latin},
	Persian:            {"fa", "Persian", Arabic},
	Polish:             {"pl", "Polish", Latin},
	Portuguese:         {"pt", "Portuguese", Latin},
	Punjabi:            {"pa", "Punjabi", Gurmukhi},
	Romanian:           {"ro", "Romanian", Latin},
	Russian:            {"ru", "Russian", Cyrillic},
	Serbian:            {"sr", "Serbian", Cyrillic},
	Shona:              {"sn", "Shona", Latin},
	Slovak:             {"sk", "Slovak", Latin},
	Slovenian:          {"sl", "Slovenian", Latin},
	Somali:             {"so", "Somali", Latin},
	Sotho:              {"st", "Sotho", Latin},
	Spanish:            {"es", "Spanish", Latin},
	Swahili:            {"sw", "Swahili", Latin},
	Swedish:            {"sv", "Swedish", Latin},
	Tagalog:            {"tl", "Tagalog", Latin},
	TamilLanguage:      {"ta", "Tamil", Tamil},
	TeluguLanguage:     {"te", "Telugu", Telugu},
	ThaiLanguage:       {"th", "Thai", Thai},
	Tsonga:             {"ts", "Tsonga", Latin},
	Tswana:             {"tn", "Tswana", Latin},
	Turkish:            {"tr", "Turkish", Latin},
	Ukrainian:          {"uk", "Ukrainian", Cyrillic},
	Urdu:               {"ur", "Urdu", Arabic},
	Vietnamese:         {"vi", "Vietnamese", Latin},
	Welsh:              {"cy", "Welsh", Latin},
	Xhosa:              {"xh", "Xhosa", Latin},
	Yoruba:             {"yo", "Yoruba", Latin},
	Zulu:               {"zu", "Zulu", Latin},
}
