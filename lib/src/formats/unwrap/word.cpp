#include "formats/unwrap/word.hpp"

#include <string>

#include <pugixml.hpp>

#include "messages/catalogue/damage.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// Collects the visible text of a Word document. Word may split even one move over several <w:t>
/// elements, so their texts are joined with nothing between.
class TextCollector : public pugi::xml_tree_walker {
 public:
  explicit TextCollector(std::string& text) : text_(text) {}

  bool for_each(pugi::xml_node& node) override {
    const std::string_view name = node.name();
    const std::string_view parent = node.parent().name();
    if (skipped_depth_ && depth() > *skipped_depth_) return true;
    skipped_depth_.reset();
    if (name == "mc:Fallback" || name == "w:moveFrom") {
      // Skip duplicates: mc:Fallback repeats a text box for older programs, and w:moveFrom is the
      // old place of text that was moved.
      skipped_depth_ = depth();
    } else if (name == "w:t") {
      text_ += node.child_value();
    } else if (name == "w:p" && parent == "w:tc" && node.previous_sibling("w:p").empty()) {
      if (!node.parent().previous_sibling("w:tc").empty()) text_ += '\t';
    } else if (name == "w:p" || name == "w:tr" || name == "w:br" || name == "w:cr") {
      if (has_line_) text_ += '\n';
      has_line_ = true;
    } else if (parent == "w:r" && (name == "w:tab" || name == "w:noBreakHyphen")) {
      text_ += name == "w:tab" ? '\t' : '-';
    }
    return true;
  }

 private:
  std::string& text_;
  /// True once the first line has begun, so that each later line needs a line break before it.
  bool has_line_ = false;
  /// The depth of the element whose descendants are being skipped, if there is such an element.
  std::optional<int> skipped_depth_;
};

class WordSplitter : public Splitter {
 public:
  bool next(Input& input, Chunk& chunk) override {
    const std::string_view xml = input.fill(kMaxGameBytes + 1);
    if (xml.empty() || input.failure()) return false;
    chunk.hints.forced = Encoding::kUtf8;
    pugi::xml_document document;
    if (xml.size() > kMaxGameBytes) {
      refuse_large_game(chunk);
    } else if (const auto parsed = document.load_buffer(
                   xml.data(), xml.size(), pugi::parse_default | pugi::parse_ws_pcdata_single)) {
      TextCollector collector(chunk.bytes);
      document.traverse(collector);
    } else {
      chunk.fault = damage_at(static_cast<std::uint64_t>(parsed.offset),
                              msg::kXmlBroken(lower_case(parsed.description())));
    }
    input.consume(xml.size());
    return true;
  }
};

}  // namespace

bool is_word_text(std::string_view head) {
  const std::size_t root = head.starts_with("<?xml") ? skip_white(head, head.find('>') + 1) : 0;
  return head.substr(root).starts_with("<w:document ");
}

std::unique_ptr<Splitter> word_splitter(const Format& /*format*/,
                                        std::optional<Encoding> /*forced*/) {
  return std::make_unique<WordSplitter>();
}

}  // namespace xiangqi
