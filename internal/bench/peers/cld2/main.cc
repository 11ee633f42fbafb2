// Runs CLD2 on each line of the standard input. Prints the CPU nanoseconds of a second pass over them all,
// and then for each line the codes of its three likeliest languages.

#include <array>
#include <cstdio>  // CLD2's header needs it first
#include <ctime>
#include <iostream>
#include <string>
#include <vector>

#include <cld2/public/compact_lang_det.h>
#include <cld2/public/encodings.h>

namespace {

using Guess = std::array<CLD2::Language, 3>;

// Asks for a best effort, or CLD2 would call many short sentences unknown.
Guess Detect(const std::string& text) {
  const CLD2::CLDHints no_hints{nullptr, nullptr, CLD2::UNKNOWN_ENCODING, CLD2::UNKNOWN_LANGUAGE};
  Guess guess{};
  std::array<int, 3> percents{};
  std::array<double, 3> scores{};
  int letters = 0;
  bool reliable = false;
  CLD2::ExtDetectLanguageSummary(text.c_str(), static_cast<int>(text.size()), /*is_plain_text=*/true, &no_hints,
                                 CLD2::kCLDFlagBestEffort, guess.data(), percents.data(), scores.data(), nullptr,
                                 &letters, &reliable);
  return guess;
}

}  // namespace

int main() {
  std::vector<std::string> lines;
  for (std::string line; std::getline(std::cin, line);) {
    lines.push_back(line);
  }
  std::vector<Guess> guesses(lines.size());
  std::clock_t start = 0;
  for (int pass = 0; pass < 2; ++pass) {
    start = std::clock();
    for (std::size_t i = 0; i < lines.size(); ++i) {
      guesses[i] = Detect(lines[i]);
    }
  }
  std::cout << (std::clock() - start) * (1'000'000'000 / CLOCKS_PER_SEC) << '\n';
  for (const Guess& guess : guesses) {
    for (const CLD2::Language language : guess) {
      std::cout << CLD2::LanguageCode(language) << ' ';
    }
    std::cout << '\n';
  }
}
