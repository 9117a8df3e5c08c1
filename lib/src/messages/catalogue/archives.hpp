// Messages about archives and compressed files.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

// Kinds of damage. The diagnostic puts the byte offset of the damage in front of the message.
inline constexpr Sentence<> kArchiveTruncated{"archive-cut", "the archive is cut short"};
inline constexpr Sentence<> kArchiveCorruptOrTruncated{"archive-corrupt-or-cut",
                                                       "the archive is corrupt or cut short"};
inline constexpr Sentence<Text> kCannotUnpack{"cannot-unpack",
                                              "the archive cannot be unpacked ({words})"};
inline constexpr Sentence<> kNotAnArchive{"not-an-archive", "it does not begin as an archive does"};
inline constexpr Sentence<> kJunkAfterArchive{
    "junk-after-archive", "what follows the archive is neither another archive nor a record"};
inline constexpr Sentence<> kChecksumMismatch{"unpacked-checksum",
                                              "what was unpacked does not match its checksum"};
inline constexpr Sentence<> kArchiveHeaderCorrupt{"archive-header-corrupt",
                                                  "a header of the archive is corrupt"};
inline constexpr Sentence<Number> kMembersMissing{
    "members-missing", "{count} member that the archive lists cannot be found",
    "{count:commas} members that the archive lists cannot be found"};

// Consequences of damage. `{damage}` is a message about the kind of damage.
inline constexpr Sentence<Message> kDamageSpoilsGames{
    "damage-spoils-games", "{damage}; the games read from it may be wrong"};
inline constexpr Sentence<Message> kDamageEndsArchive{"damage-ends-archive",
                                                      "{damage}; no later member was read"};

// Undamaged archives that use a feature that we cannot unpack. `{advice}` is `kUnpackFirst`.
inline constexpr Sentence<> kUnpackFirst{
    "unpack-first", "unpack it first with 7-Zip, unrar or the program that made it"};
inline constexpr Sentence<Message> kArchiveInVolumes{
    "archive-in-volumes",
    "it is part of an archive in several volumes, which cannot be read; {advice}"};
inline constexpr Sentence<Message> kArchivePassword{
    "archive-password", "it is protected by a password, which cannot be read; {advice}"};
inline constexpr Sentence<Message> kArchiveMethod{
    "archive-method", "it is packed with a method that cannot be read; {advice}"};
inline constexpr Sentence<> kArchiveNotLinked{"archive-not-linked",
                                              "it is an archive or a compressed file, which this "
                                              "build of the library cannot read; unpack it first"};

// Archives that exceed a limit on nesting or on memory.
inline constexpr Sentence<Number> kArchivesTooDeep{
    "archives-too-deep", "archives are nested deeper than the limit of {limit}"};
inline constexpr Sentence<Number> kCompressionTooDeep{
    "compression-too-deep", "compressed files are nested deeper than the limit of {limit}"};
inline constexpr Sentence<Number> kSevenZipTooLarge{
    "seven-zip-too-large",
    "a 7z archive on a pipe or in another archive is larger than the limit of {mebibytes} MiB; "
    "give it as a file of its own"};

// Failures in writing a compressed file.
inline constexpr Sentence<Text, Text> kCannotCompress{"cannot-compress",
                                                      "cannot compress {file}: {words}"};
inline constexpr Sentence<Text> kCompressorFailed{"compressor-failed",
                                                  "cannot compress {file}: libarchive failed"};

}  // namespace xiangqi::msg
