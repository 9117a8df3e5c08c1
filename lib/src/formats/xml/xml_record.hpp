// What the formats that hold one game in an XML document share.
#pragma once

#include <cstddef>
#include <string>

#include <pugixml.hpp>

#include "formats/text_scan.hpp"

namespace xiangqi {

/// A parsed document, whose nodes know their places in the record's text.
class XmlRecord {
 public:
  XmlRecord(Record& record, std::size_t begin) : record_(record), begin_(begin) {}

  [[nodiscard]] Record& record() const { return record_; }
  [[nodiscard]] std::size_t offset_of(const pugi::xml_node& node) const;
  /// That of an element's name.
  [[nodiscard]] Span span_of(const pugi::xml_node& node) const;
  /// Warns that an element or a text has no meaning in the format.
  void pass_over(const pugi::xml_node& node);

 private:
  Record& record_;
  std::size_t begin_;
  bool warned_ = false;
};

struct DocumentEnd {
  std::size_t end = 0;
  bool closed = false;
};
/// Where the XML document that begins here ends: after its root, or if that is never closed, where
/// another record begins.
[[nodiscard]] DocumentEnd end_of_document(const TextScan& scan, std::size_t offset);

/// The text directly inside an element.
[[nodiscard]] std::string content_of(const pugi::xml_node& element);

/// Takes one document and gives its root to `parse`, which may throw `Damage`.
TextPart read_xml_record(TextScan& scan, Record& record,
                         void (*parse)(const pugi::xml_node& root, XmlRecord& xml));

}  // namespace xiangqi
