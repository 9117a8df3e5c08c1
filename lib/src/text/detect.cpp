#include "text/detect.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>

#include "text/move_characters.hpp"
#include "text/strings.hpp"
#include "text/western.hpp"

namespace xiangqi {
namespace {

constexpr std::array kByteEncodings{Encoding::kUtf8, Encoding::kGb18030, Encoding::kBig5};
constexpr int kDecisiveMoves = 3;
constexpr int kDecisiveScore = 4;
constexpr int kBadByteScore = -10;

using move_characters::has;
using move_characters::kDirections;
using move_characters::kNumerals;
bool is_piece(char32_t c) {
  return has(move_characters::kPieces, c) || has(move_characters::kPlaces, c);
}

// Words of tags and file names, and frequent parts of players' names, in both scripts.
constexpr std::u32string_view kFamiliarCharacters =
    U"象棋红紅黑方先胜勝负負和局赛賽杯盃全国國个個人团團体體甲级級联聯冠军軍大师師特锦錦标標第届屆"
    U"轮輪"
    U"年月日队隊省市手代表对對中残殘开開布炮马馬车車兵卒屏风風飞飛相仙指路顺順列谱譜名精英邀请請世"
    U"界亚亞洲"
    U"北京上海天津广廣东東西南河湖山江苏蘇浙龙龍辽遼宁寧吉林四川台臺湾灣香港州"
    U"王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫朱胡郭何高罗羅郑鄭梁谢謝宋唐许許韩韓冯馮邓鄧曹彭曾蒋"
    U"蔣"
    U"吕呂柳洪于汪陶金万萬华華文明志建伟偉荣榮强強平德小永云雲新庆慶钦欽银銀";

// Hong Kong's own characters that its places, names and speech use most.
constexpr std::u32string_view kCommonInHongKong =
    U"邨埗涌氹衞綫着裏峯啓羣堃喆强恒滙鰂叠嘅咗啲喺嘢嚟哋冧攞噉嗰";

/// Counts up to `enough` places where a piece, a direction and a numeral stand as in a move.
int count_moves(std::string_view bytes, Encoding encoding, int enough) {
  int moves = 0;
  std::array<char32_t, 3> last{};
  for (std::size_t offset = 0; offset < bytes.size() && moves < enough;) {
    const unsigned byte = byte_at(bytes, offset);
    const Character next = byte < 0x80 && !is_utf16(encoding)
                               ? Character{byte, 1}
                               : character_at(bytes, offset, encoding);
    const bool direction = has(kDirections, last[2]);
    // "32进16" is a round of a knockout.
    if (direction && has(kNumerals, next.code) &&
        (is_piece(last[1]) || (has(kNumerals, last[1]) && is_piece(last[0])))) {
      ++moves;
    }
    last = {last[1], last[2], next.code};
    offset += next.size;
  }
  return moves;
}

enum class Use : std::uint8_t { kRare, kCommon, kFamiliar };

/// Common means the first level of GB 2312 or of Big5, or Chinese punctuation.
Use use_of(char32_t code) {
  static const std::vector<Use> uses = [] {
    std::vector<Use> table(0x10000, Use::kRare);
    const auto mark_level = [&](Encoding encoding, unsigned first, unsigned last,
                                unsigned lowest_trail) {
      for (unsigned pair = first; pair <= last; ++pair) {
        const unsigned trail = pair & 0xFFU;
        if (trail < lowest_trail || (trail > 0x7E && trail < 0xA1) || trail == 0xFF) continue;
        const std::array bytes{static_cast<char>(pair >> 8U), static_cast<char>(trail)};
        const Character c = character_at({bytes.data(), 2}, 0, encoding);
        if (c.valid && c.code < table.size()) table[c.code] = Use::kCommon;
      }
    };
    mark_level(Encoding::kGb18030, 0xB0A1, 0xD7F9, 0xA1);
    mark_level(Encoding::kBig5, 0xA440, 0xC67E, 0x40);
    for (const char32_t c :
         std::u32string_view(U"　、。，：；！？（）“”‘’《》「」…—·０１２３４５６７８９"))
      table[c] = Use::kCommon;
    for (const char32_t c : kFamiliarCharacters) table[c] = Use::kFamiliar;
    return table;
  }();
  return code < uses.size() ? uses[code] : Use::kRare;
}

/// For a valid character of GB18030 or Big5, given with its bytes.
int score_character(char32_t code, std::string_view bytes, Encoding encoding) {
  // One byte is the euro sign, but more often it is left over from another encoding.
  if (bytes.size() == 1) return -3;
  if (encoding == Encoding::kBig5 && is_hong_kong_pair(byte_at(bytes, 0) << 8U | byte_at(bytes, 1)))
    return is_one_of(kCommonInHongKong, code) ? 1 : -1;
  constexpr std::array kScores{-1, 1, 3};
  return kScores[static_cast<std::size_t>(use_of(code))];
}

/// How much the bytes look like real text in the encoding.
std::int64_t score(std::string_view bytes, Encoding encoding) {
  std::int64_t total = 0;
  for (std::size_t offset = 0; offset < bytes.size();) {
    const unsigned byte = byte_at(bytes, offset);
    const Character c = byte < 0x80 ? Character{byte, 1} : character_at(bytes, offset, encoding);
    offset += c.size;
    if (c.code < 0x80) continue;
    if (!c.valid) {
      total += kBadByteScore;
    } else if (encoding == Encoding::kUtf8) {
      total += c.size == 2 ? 1 : 4;  // Two bytes of Chinese text are often valid UTF-8 by chance.
    } else {
      total += score_character(c.code, bytes.substr(offset - c.size, c.size), encoding);
    }
  }
  return total;
}

/// A short Chinese name in GBK can be valid UTF-8, as a jumble of Greek, Hebrew and accents.
bool might_be_gbk(std::string_view text) {
  int characters = 0;
  bool exotic = false;
  for (std::size_t offset = 0; offset < text.size();) {
    const Character c = character_at(text, offset);
    if (c.size > 2 || (c.size == 2 && byte_at(text, offset + 1) < 0xA1)) return false;
    characters += static_cast<int>(c.size == 2);
    exotic = exotic || (c.code >= 0x250 && (c.code < 0x300 || c.code >= 0x370));
    offset += c.size;
  }
  return exotic && characters >= 2 && score(text, Encoding::kGb18030) >= characters;
}

/// Whether `count_moves` would plainly find that many: a piece, a numeral, a direction and a
/// numeral stand so often before any other character of two bytes. Every game is asked, and this
/// takes a tenth of the time, as it decodes each pair of bytes only once.
bool has_plain_moves(std::string_view bytes, Encoding encoding, int enough) {
  enum PairRole : std::uint8_t { kUnknown, kPiece, kNumeral, kDirection, kOther };
  static std::array<std::array<std::atomic<std::uint8_t>, 0x8000>, 2> tables;
  auto& roles = tables[encoding == Encoding::kBig5 ? 1 : 0];
  const auto role_at = [&](std::size_t offset) -> std::uint8_t {
    if (byte_at(bytes, offset) < 0x80) return kOther;
    std::atomic<std::uint8_t>& known =
        roles[(byte_at(bytes, offset) & 0x7FU) << 8U | byte_at(bytes, offset + 1)];
    if (known.load(std::memory_order_relaxed) == kUnknown) [[unlikely]] {
      const char32_t code = character_at(bytes.substr(offset, 2), 0, encoding).code;
      PairRole role = has(kDirections, code) ? kDirection : kOther;
      if (is_piece(code)) role = kPiece;
      if (has(kNumerals, code)) role = kNumeral;
      known.store(role, std::memory_order_relaxed);
    }
    return known.load(std::memory_order_relaxed);
  };
  for (std::size_t at = 0; enough > 0; --enough, at += 8) {
    at = find_marked(bytes, at, [](Block block) { return block.not_ascii(); });
    if (at + 8 > bytes.size() || role_at(at) != kPiece || role_at(at + 2) != kNumeral ||
        role_at(at + 4) != kDirection || role_at(at + 6) != kNumeral)
      return false;
  }
  return true;
}

std::optional<Encoding> by_moves(std::string_view bytes, std::optional<Encoding> likely) {
  // Moves are densest at the end of a game, which spares reading its tags.
  constexpr std::size_t kTail = 30;
  constexpr int kMovesInTail = 2;
  const std::size_t tail = bytes.size() > kTail ? line_start(bytes, bytes.size() - kTail) : 0;
  const Encoding first = likely.value_or(Encoding::kBig5);
  if (is_double_byte(first) && has_plain_moves(bytes.substr(tail), first, kMovesInTail))
    return first;
  for (const Encoding encoding :
       {first, first == Encoding::kBig5 ? Encoding::kGb18030 : Encoding::kBig5}) {
    if (count_moves(bytes.substr(tail), encoding, kMovesInTail) == kMovesInTail) return encoding;
  }
  constexpr int kEnough = 20;
  std::array<int, kByteEncodings.size()> moves{};
  for (std::size_t i = 0; i < moves.size(); ++i)
    moves[i] = count_moves(bytes, kByteEncodings[i], kEnough);
  auto* const most = std::max_element(moves.begin(), moves.end());
  if (std::count(moves.begin(), moves.end(), *most) > 1) return std::nullopt;
  return kByteEncodings[static_cast<std::size_t>(most - moves.begin())];
}

}  // namespace

Detection detect_by_characters(std::string_view bytes, std::optional<Encoding> previous) {
  const std::int64_t gbk = score(bytes, Encoding::kGb18030);
  const std::int64_t big5 = score(bytes, Encoding::kBig5);
  const Western western = judge_western(bytes);
  const bool could_be_chinese = std::max(gbk, big5) > 0;
  if (western.evidence > (could_be_chinese ? Western::kSome : Western::kNone)) {
    if (western.may_be_vietnamese) return {Encoding::kWindows1252, Encoding::kWindows1258};
    return {Encoding::kWindows1252, could_be_chinese ? previous : std::nullopt};
  }
  if (score(bytes, Encoding::kUtf8) > std::max(gbk, big5)) return {Encoding::kUtf8, {}};
  if (gbk == big5 && previous) return {*previous, {}};
  const Encoding best = gbk >= big5 ? Encoding::kGb18030 : Encoding::kBig5;
  const bool decisive =
      std::max(gbk, big5) - std::min(gbk, big5) >= kDecisiveScore && std::max(gbk, big5) > 0;
  if (decisive || best == previous) return {best, {}};
  return {best, best == Encoding::kBig5 ? Encoding::kGb18030 : Encoding::kBig5};
}

bool is_familiar_gbk(std::string_view bytes) {
  for (std::size_t offset = 0; offset < bytes.size();) {
    const Character c = character_at(bytes, offset, Encoding::kGb18030);
    if (use_of(c.code) != Use::kFamiliar) return false;
    offset += c.size;
  }
  return true;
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
  if (head.starts_with(kByteOrderMark)) return std::nullopt;
  // A UTF-16 file may have been appended to a short one of another encoding.
  head = head.substr(0, std::min({std::size_t{200}, head.find("\xFF\xFE"), head.find("\xFE\xFF")}));
  if (head.find('\0') == kNotFound) return std::nullopt;
  // A run of NULs is padding; in UTF-16 text they alternate with other bytes.
  std::array<int, 2> nuls{};
  for (std::size_t i = 0; i + 1 < head.size(); ++i) {
    const bool alone =
        head[i + 1] != '\0' && head[i + 1] != '\x1A' && (i == 0 || head[i - 1] != '\0');
    if (head[i] == '\0' && alone) ++nuls[i % 2];
  }
  if (nuls[0] + nuls[1] < 2 &&
      count_moves(head, Encoding::kUtf16Le, 1) + count_moves(head, Encoding::kUtf16Be, 1) == 0) {
    return std::nullopt;
  }
  if (count_moves(head, Encoding::kUtf16Be, 1) > 0) return Encoding::kUtf16Be;
  return nuls[1] >= nuls[0] || count_moves(head, Encoding::kUtf16Le, 1) > 0 ? Encoding::kUtf16Le
                                                                            : Encoding::kUtf16Be;
}

Detection detect_in_utf8(std::string_view text) {
  return !is_ascii(text) && might_be_gbk(text) ? Detection{Encoding::kUtf8, Encoding::kGb18030}
                                               : Detection{};
}

Detection detect(std::string_view bytes, std::optional<Encoding> previous) {
  if (bytes.starts_with(kByteOrderMark)) return {};
  return is_utf8(bytes) ? detect_in_utf8(bytes) : detect_other_than_utf8(bytes, previous);
}

Detection detect_other_than_utf8(std::string_view bytes, std::optional<Encoding> previous) {
  if (bytes.starts_with(kByteOrderMark)) return {};
  if (const std::optional<Encoding> found = by_moves(bytes, previous)) return {*found, {}};
  return detect_by_characters(bytes, previous);
}

bool spells_a_move(std::string_view bytes) {
  return std::any_of(kByteEncodings.begin(), kByteEncodings.end(),
                     [&](Encoding encoding) { return count_moves(bytes, encoding, 1) > 0; });
}

std::vector<std::size_t> find_encoding_changes(std::string_view bytes) {
  // The best-scoring assignment of an encoding to each line, where every change has a price.
  constexpr std::int64_t kPriceOfChange = 16;
  constexpr std::int64_t kMoveScore = 10;
  struct ScoredLine {
    std::size_t start;
    std::array<std::uint8_t, kByteEncodings.size()> came_from;
  };
  std::vector<ScoredLine> lines;
  std::array<std::int64_t, kByteEncodings.size()> totals{};
  const auto best = [&] {
    return static_cast<std::uint8_t>(std::max_element(totals.begin(), totals.end()) -
                                     totals.begin());
  };
  for (std::size_t start = 0; start < bytes.size(); start = next_line(bytes, start)) {
    const std::string_view text = line_at(bytes, start);
    if (is_ascii(text)) continue;
    ScoredLine& line = lines.emplace_back(ScoredLine{start, {0, 1, 2}});
    const std::uint8_t leader = best();
    const std::int64_t after_change = totals[leader] - kPriceOfChange;
    for (std::size_t i = 0; i < totals.size(); ++i) {
      if (after_change > totals[i]) line.came_from[i] = leader;
      totals[i] = std::max(totals[i], after_change) + score(text, kByteEncodings[i]) +
                  kMoveScore * count_moves(text, kByteEncodings[i], kDecisiveMoves);
    }
  }
  std::vector<std::size_t> changes;
  std::uint8_t state = best();
  for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
    if (line->came_from[state] != state) changes.push_back(line->start);
    state = line->came_from[state];
  }
  std::reverse(changes.begin(), changes.end());
  return changes;
}

std::string decode_name(std::string_view bytes) {
  return is_utf8(bytes) ? std::string(bytes)
                        : decode(bytes, detect_by_characters(bytes, {}).encoding);
}

}  // namespace xiangqi
