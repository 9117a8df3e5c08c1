// A model of how XQWizard reads PGN: a byte at a time, and skipping what it cannot play.
#pragma once

#include <map>
#include <string>

#include "formats/pgn/writer.hpp"
#include "support/support.hpp"
#include "text/encoding.hpp"
#include "text/strings.hpp"

namespace xiangqi::testing {

class XqwizardModel {
 public:
  XqwizardModel(std::string_view bytes, Encoding encoding) : encoding_(encoding) {
    bool in_tags = true;
    while (!bytes.empty() && !finished_) {
      const std::string_view line =
          bytes.substr(0, std::min<std::size_t>(bytes.find('\n'), 254) + 1);
      bytes.remove_prefix(line.size());
      lines_fit_ = lines_fit_ && line.ends_with("\r\n");
      in_tags = in_tags && line.starts_with('[');
      if (in_tags) {
        read_tag(line);
      } else {
        for (std::size_t at = 0; at < line.size() && !finished_;)
          at += read_move_or_skip_byte(line.substr(at));
      }
    }
  }

  /// The moves read, as in "h2e2 h9g7", with a remark if no result was found or a line was too
  /// long.
  [[nodiscard]] std::string main_line() const {
    return moves_ + (finished_ ? "" : " (no result)") + (lines_fit_ ? "" : " (a long line)");
  }
  /// The value of a tag that was read, converted to UTF-8.
  [[nodiscard]] std::string tag(const std::string& name) const {
    return decode(tags_.at(name), encoding_);
  }

 private:
  void read_tag(std::string_view line) {
    const Strings parts = split(line, '"');
    const std::string name = parts.at(0).substr(1, parts[0].size() - 2);
    const std::string& value = tags_[name] = parts.at(1);
    if (name == "FEN") position_ = position_of(value);
    if (name == "Format") notation_ = notation_named(value).value();
  }

  /// Reads one item at the front of `rest`, and returns the number of bytes consumed.
  std::size_t read_move_or_skip_byte(std::string_view rest) {
    const bool opens = rest[0] == '(' || rest[0] == '{';
    if (opens || depth_ > 0) {
      depth_ += static_cast<int>(opens) - static_cast<int>(rest[0] == ')' || rest[0] == '}');
      return 1;
    }
    for (const std::string_view result : {"1-0", "0-1", "1/2-1/2", "*"})
      finished_ = finished_ || rest.starts_with(result);
    if (finished_ || is_space(rest[0])) return 1;
    const std::size_t size = std::map<Notation, std::size_t>{
        {Notation::kChinese, 8}, {Notation::kWxf, 4}, {Notation::kIccs, 5}}[notation_];
    const auto parsed = parse_move(position_, decode(rest.substr(0, size), encoding_), notation_);
    const Move* const move = std::get_if<Move>(&parsed);
    if (move == nullptr) return 1;
    position_.play(*move);
    moves_ += (moves_.empty() ? "" : " ") + name(*move);
    return size;
  }

  Encoding encoding_;
  std::map<std::string, std::string> tags_;
  Notation notation_ = Notation::kChinese;
  Position position_;
  std::string moves_;
  /// How many comments and variations are open. Their contents are skipped.
  int depth_ = 0;
  /// Whether a result has been read, which ends the game.
  bool finished_ = false;
  /// False once a line has been too long for XQWizard's buffer, or has not ended in CRLF.
  bool lines_fit_ = true;
};

/// A game written as PGN for XQWizard, and the messages about what had to be left out.
struct ForXqwizard {
  std::string bytes;
  std::vector<Message> lost;
};

/// What `convert --for xqwizard` makes of a sound game.
inline ForXqwizard write_for_xqwizard(const Game& game, Encoding encoding,
                                      Notation notation = Notation::kChinese) {
  ForXqwizard written;
  NumberedText body;
  Output out{body, written.lost};
  WriterSettings options;
  options.notation = notation;
  options.program = Program::kXqwizard;
  options.traditional_only = encoding == Encoding::kBig5;
  pgn::write(game, options, out);
  encode(body.text(), encoding, written.bytes);
  return written;
}

}  // namespace xiangqi::testing
