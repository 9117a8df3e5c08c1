// Helpers for CBF and PFC, the formats that hold one game in an XML document. `read_xml_record`
// finds the document's end, parses it with pugixml, and gives the root to the format's own
// function.
#pragma once

#include <cstddef>
#include <string>

#include <pugixml.hpp>

#include "formats/text_scan.hpp"

namespace xiangqi {

/// The record that an XML document is read into, with the means to find the document's nodes in the
/// record's text.
class XmlRecord {
 public:
  XmlRecord(Record& record, std::size_t begin) : record_(record), begin_(begin) {}

  [[nodiscard]] Record& record() const { return record_; }
  /// The offset of the node in the record's text.
  [[nodiscard]] std::size_t offset_of(const pugi::xml_node& node) const;
  /// The span of an element's name in the record's text.
  [[nodiscard]] Span span_of(const pugi::xml_node& node) const;
  /// Warns that an element or a text has no meaning in the format. Only the first call for a
  /// document warns.
  void report_unknown_node(const pugi::xml_node& node);

 private:
  Record& record_;
  /// The offset in the record's text where the XML document begins.
  std::size_t begin_;
  bool warned_ = false;
};

/// The offset where an XML document ends, and whether its root element was closed.
struct DocumentEnd {
  std::size_t end = 0;
  bool closed = false;
};
/// Where the XML document that begins here ends: after its root, or if that is never closed, where
/// another record begins.
[[nodiscard]] DocumentEnd end_of_document(const TextScan& scan, std::size_t offset);

/// The text directly inside an element.
[[nodiscard]] std::string content_of(const pugi::xml_node& element);

/// Reads the document at `scan.at` and gives its root to `parse`, which may throw `Damage`.
TextPart read_xml_record(TextScan& scan, Record& record,
                         void (*parse)(const pugi::xml_node& root, XmlRecord& xml));

}  // namespace xiangqi
