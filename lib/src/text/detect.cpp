#include "text/detect.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <tuple>
#include <utility>
#include <vector>

#include "text/move_characters.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

// The score of one decoded character. The encoding with the highest total is the likeliest.
constexpr std::int8_t kFamiliarScore = 3;
constexpr std::int8_t kCommonScore = 1;
constexpr std::int8_t kRareScore = -1;
constexpr std::int8_t kInvalidScore = -10;
/// An encoding whose total score leads the next best by this much is chosen without doubt.
constexpr int kClearLead = 4;

// The characters that count most in favour of an encoding: words of tags and file names, and
// frequent parts of players' names, in both scripts. 陆 and 路 are left out, as their bytes in GBK
// are those of ½ and · in UTF-8.
constexpr std::u32string_view kFamiliarCharacters =
    U"象棋红紅黑方先胜勝负負和局赛賽杯盃全国國个個人团團体體甲级級联聯冠军軍大师師特锦錦标標第届屆"
    U"轮輪年月日队隊省市手代表对對中残殘开開布炮马馬车車兵卒屏风風飞飛相仙指目顺順列谱譜名精英邀请"
    U"請世界亚亞洲北京上海天津广廣东東西南河湖山江苏蘇浙龙龍辽遼宁寧吉林四川台臺湾灣香港州王李张張"
    U"刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫朱胡郭何高罗羅郑鄭梁谢謝宋唐许許韩韓冯馮邓鄧曹彭曾蒋蔣吕呂柳"
    U"洪于汪陶金万萬华華文明志建伟偉荣榮强強平德小永云雲新庆慶钦欽银銀陸卢盧欧歐钱錢石史谭譚叶葉"
    U"袁庄莊";

/// The score of one character. A character is "common" if it is Chinese punctuation, or is in level
/// 1 (the frequently used characters) of GB 2312 or Big5.
int character_score(char32_t code) {
  static const std::vector<std::int8_t> weights = [] {
    std::string common = "　、。，：；！？（）“”‘’《》「」…—·０１２３４５６７８９";
    for (const auto& [encoding, first, last, lowest_trail] :
         {std::tuple{Encoding::kGb18030, 0xB0A1U, 0xD7F9U, 0xA1U},
          {Encoding::kBig5, 0xA440U, 0xC67EU, 0x40U}}) {
      std::string bytes;
      for (unsigned pair = first; pair <= last; ++pair) {
        const unsigned trail = pair & 0xFFU;
        if (trail >= lowest_trail && (trail <= 0x7E || trail >= 0xA1) && trail != 0xFF)
          bytes += {static_cast<char>(pair >> 8U), static_cast<char>(trail)};
      }
      append_decoded(common, bytes, encoding);
    }
    std::vector<std::int8_t> table(0x10000, kRareScore);
    for (const char32_t c : code_points(common)) table.at(c) = kCommonScore;
    for (const char32_t c : kFamiliarCharacters) table[c] = kFamiliarScore;
    table[kReplacement] = kInvalidScore;
    return table;
  }();
  return code < weights.size() ? weights[code] : kRareScore;
}

/// Scores how much `text`, which was decoded from `encoding`, looks like real text.
std::int64_t text_score(std::string_view text, Encoding encoding) {
  std::int64_t total = 0;
  char32_t previous = ' ';
  for (std::size_t at = 0; at < text.size();) {
    const Character c = character_at(text, at);
    at += c.size;
    const char32_t before = std::exchange(previous, c.code);
    if (c.code < 0x80) continue;
    if (c.code == kReplacement || is_double_byte(encoding)) {
      total += c.code == kReplacement ? kInvalidScore : character_score(c.code);
    } else if (encoding == Encoding::kUtf8) {
      total +=
          c.size == 2 ? kCommonScore : kClearLead;  // Two bytes are often valid UTF-8 by chance.
    } else {
      // Nearly any bytes are valid Windows-1252, so a character scores well only next to an ASCII
      // letter or between two ASCII characters.
      const char32_t after = character_at(text, at).code;
      const bool fits = is_letter(before) || is_letter(after) || (before < 0x80 && after < 0x80);
      total += fits ? kCommonScore : kRareScore;
    }
  }
  return total;
}

/// Whether valid UTF-8 is also a plausible Chinese name when it is read as GBK. The bytes of a
/// short name in GBK can happen to be the UTF-8 of a jumble of Greek, Hebrew and accented letters.
bool spells_name_in_gbk(std::string_view text) {
  for (const char byte : text) {
    if (static_cast<unsigned char>(byte) >= 0xE0) return false;
  }
  int familiar = 0;
  int characters = 0;
  for (const char32_t code : code_points(decode(text, Encoding::kGb18030))) {
    if (code < 0x80) continue;
    if (character_score(code) < kCommonScore) return false;
    familiar += character_score(code) == kFamiliarScore ? 1 : 0;
    ++characters;
  }
  return familiar > 0 && familiar * 3 >= characters;
}

}  // namespace

int count_chinese_moves(std::string_view text, int enough) {
  using namespace move_characters;
  const auto begins_move = [](char32_t code) { return has(kPieces, code) || has(kPlaces, code); };
  const auto before = [&](std::size_t& at) {
    return at == 0 ? 0 : character_at(text, at = character_start(text, at - 1)).code;
  };
  int moves = 0;
  // Search backwards, because a game's moves come after its tags. In UTF-8 each of the directions
  // 平, 进, 進 and 退 begins with one of the three bytes that are tested first.
  for (std::size_t at = text.size(); at-- > 0 && moves < enough;) {
    if (text[at] != '\xE5' && text[at] != '\xE8' && text[at] != '\xE9') continue;
    if (!has(kDirections, character_at(text, at).code) ||
        !has(kNumerals, character_at(text, at + 3).code))
      continue;
    // Require a piece before the direction, because "32进16" is a round of a knockout and no move.
    const char32_t file = before(at);
    if (begins_move(file) || (has(kNumerals, file) && begins_move(before(at)))) ++moves;
  }
  return moves;
}

bool may_be_text(std::string_view head) {
  if (head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF")) return true;
  head = head.substr(0, 512);
  head = head.substr(0, head.find_last_not_of('\0') + 1);
  return std::none_of(head.begin(), head.end(), [](char c) {
    return static_cast<unsigned char>(c) < ' ' && !is_space(c) && c != '\x1A' && c != '\x1B';
  });
}

std::optional<Encoding> detect_utf16(std::string_view head) {
  if (head.starts_with("\xFF\xFE")) return Encoding::kUtf16Le;
  if (head.starts_with("\xFE\xFF")) return Encoding::kUtf16Be;
  head = head.substr(0, 200);
  // NUL bytes are no sign of UTF-16 if the file opens like a record in ASCII, or if they only pad
  // it.
  const std::string_view start = head.substr(0, 6);
  if (head.find('\0') == kNotFound || head.starts_with(kByteOrderMark) ||
      (is_ascii(start) && start.find('\0') == kNotFound && contains("[{<F", start.substr(0, 1))))
    return std::nullopt;
  for (const Encoding encoding : {Encoding::kUtf16Le, Encoding::kUtf16Be}) {
    if (count_chinese_moves(decode(head, encoding), 1) > 0) return encoding;
  }
  std::array<int, 2> lone_nuls{};
  for (std::size_t i = 0; i + 1 < head.size(); ++i) {
    const bool alone =
        head[i + 1] != '\0' && head[i + 1] != '\x1A' && (i == 0 || head[i - 1] != '\0');
    if (head[i] == '\0' && alone) ++lone_nuls[i % 2];
  }
  if (lone_nuls[0] + lone_nuls[1] < 2) return std::nullopt;
  return lone_nuls[1] >= lone_nuls[0] ? Encoding::kUtf16Le : Encoding::kUtf16Be;
}

Detection detect_in_utf8(std::string_view text) {
  return !is_ascii(text) && spells_name_in_gbk(text)
             ? Detection{Encoding::kUtf8, Encoding::kGb18030}
             : Detection{};
}

Detection detect(std::string_view bytes, std::optional<Encoding> previous) {
  if (bytes.starts_with(kByteOrderMark)) return {};
  /// An encoding to try, with the Chinese moves found and the `text_score` when the bytes are
  /// decoded in it.
  struct EncodingCandidate {
    Encoding encoding;
    int moves = 0;
    std::int64_t words = 0;
  };
  std::array<EncodingCandidate, 4> candidates{
      {{Encoding::kGb18030}, {Encoding::kBig5}, {Encoding::kUtf8}, {Encoding::kWindows1252}}};
  for (EncodingCandidate& candidate : candidates) {
    constexpr int kEnoughMoves = 20;
    // In UTF-8, 平, 进, 退 and 進 begin with these bytes.
    const auto has_directions = [&] {
      return contains(bytes, "\xE5\xB9") || contains(bytes, "\xE8\xBF") ||
             contains(bytes, "\xE9\x80");
    };
    if (is_double_byte(candidate.encoding) ||
        (candidate.encoding == Encoding::kUtf8 && has_directions()))
      candidate.moves = count_chinese_moves(decode(bytes, candidate.encoding), kEnoughMoves);
  }
  const auto spells_moves = [](const EncodingCandidate& candidate) { return candidate.moves > 0; };
  if (std::count_if(candidates.begin(), candidates.end(), spells_moves) == 1)
    return {std::find_if(candidates.begin(), candidates.end(), spells_moves)->encoding, {}};
  for (EncodingCandidate& candidate : candidates)
    candidate.words = text_score(decode(bytes, candidate.encoding), candidate.encoding);
  std::stable_sort(candidates.begin(), candidates.end(), [&](const auto& a, const auto& b) {
    return std::tuple(a.moves, a.words, a.encoding == previous) >
           std::tuple(b.moves, b.words, b.encoding == previous);
  });
  const EncodingCandidate& best = candidates[0];
  const EncodingCandidate& second = candidates[1];
  // Windows-1252 is never a clear choice: the old Vietnamese encodings look just the same.
  if (best.encoding == Encoding::kWindows1252) return {best.encoding, Encoding::kWindows1258};
  const bool is_clear =
      best.moves == 0 && (best.encoding == previous ||
                          best.words >= std::max<std::int64_t>(second.words + kClearLead, 1));
  return {best.encoding, is_clear ? std::nullopt : std::optional(second.encoding)};
}

std::string decode_name(std::string_view bytes) {
  return is_utf8(bytes) ? std::string(bytes) : decode(bytes, detect(bytes).encoding);
}

std::string MemberNames::declared(std::string_view bytes) {
  return bytes.empty() ? "unnamed" : decode_name(bytes);
}

std::string MemberNames::guess(std::string_view bytes) {
  if (is_ascii(bytes)) return declared(bytes);
  const bool is_valid = is_utf8(bytes);
  Encoding encoding = Encoding::kUtf8;
  if (is_valid && spells_name_in_gbk(bytes)) encoding = Encoding::kGb18030;
  if (!is_valid) {
    const Detection found = detect(bytes, earlier_encoding_);
    encoding = found.encoding;
    if (!found.rival) return decode(bytes, earlier_encoding_.emplace(encoding));
  }
  // A name that is valid UTF-8 by chance has only characters of two bytes.
  if (earlier_encoding_ &&
      (!is_valid || text_score(decode(bytes, *earlier_encoding_), *earlier_encoding_) >=
                        text_score(bytes, Encoding::kUtf8))) {
    std::string name = decode(bytes, *earlier_encoding_);
    if (!contains(name, "\uFFFD")) return name;
  }
  return decode(bytes, encoding);
}

}  // namespace xiangqi
