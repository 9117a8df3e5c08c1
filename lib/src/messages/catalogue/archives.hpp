// Archives and compressed files.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

// Damage. Each of these follows the byte at which it was found.
inline constexpr Sentence<> kArchiveCut{"archive-cut", "the archive is cut short"};
inline constexpr Sentence<> kArchiveCorrupt{"archive-corrupt", "the archive is corrupt"};
inline constexpr Sentence<> kArchiveCorruptOrCut{"archive-corrupt-or-cut",
                                                 "the archive is corrupt or cut short"};
inline constexpr Sentence<Text> kCannotUnpack{"cannot-unpack",
                                              "the archive cannot be unpacked ({words})"};
inline constexpr Sentence<> kArchiveWithoutEnd{"archive-without-end",
                                               "the archive cannot be unpacked (it has no end)"};
inline constexpr Sentence<> kNotAnArchive{"not-an-archive", "it does not begin as an archive does"};
inline constexpr Sentence<> kJunkAfterArchive{
    "junk-after-archive", "what follows the archive is neither another archive nor a record"};
inline constexpr Sentence<> kUnpackedChecksum{"unpacked-checksum",
                                              "what was unpacked does not match its checksum"};
inline constexpr Sentence<> kArchiveHeaderChecksum{
    "archive-header-checksum", "the archive's header does not match its checksum"};
inline constexpr Sentence<> kArchiveIndexChecksum{
    "archive-index-checksum", "the archive's index does not match its checksum"};
inline constexpr Sentence<> kArchiveHeaderCorrupt{"archive-header-corrupt",
                                                  "a header of the archive is corrupt"};
inline constexpr Sentence<> kArchiveIndexCorrupt{"archive-index-corrupt",
                                                 "the archive's index is corrupt"};
inline constexpr Sentence<> kLinkWithoutPath{"link-without-path",
                                             "it is marked as a link, but holds no path"};
inline constexpr Sentence<> kMemberTooShort{"member-too-short",
                                            "the member is shorter than its header says"};
inline constexpr Sentence<Number> kMembersMissing{
    "members-missing", "{count} member that the archive lists cannot be found",
    "{count:commas} members that the archive lists cannot be found"};

// What else is known of the damage.
inline constexpr Sentence<Message> kDamageOrAppended{
    "damage-or-appended", "{damage}, or something else was appended to it"};
inline constexpr Sentence<Message> kDamageSpoilsGames{
    "damage-spoils-games", "{damage}; the games read from it may be wrong"};
inline constexpr Sentence<Message> kDamageEndsArchive{"damage-ends-archive",
                                                      "{damage}; no later member was read"};

// Sound archives that we cannot unpack.
inline constexpr Sentence<> kUnpackFirst{
    "unpack-first", "unpack it first with 7-Zip, unrar or the program that made it"};
inline constexpr Sentence<Message> kArchiveInVolumes{
    "archive-in-volumes",
    "it is part of an archive in several volumes, which cannot be read; {advice}"};
inline constexpr Sentence<Message> kArchivePassword{
    "archive-password", "it is protected by a password, which cannot be read; {advice}"};
inline constexpr Sentence<Message> kZipDeflate64{
    "zip-deflate64", "it is packed with Deflate64, which cannot be read; {advice}"};
inline constexpr Sentence<Message> kSevenZipMethod{
    "seven-zip-method", "it is packed with a rare method of 7z, which cannot be read; {advice}"};
inline constexpr Sentence<Message> kRarTooOld{
    "rar-too-old", "it is packed by RAR 1 or 2, which cannot be read; {advice}"};
inline constexpr Sentence<Message> kRarTooNew{"rar-too-new",
                                              "it is packed by RAR with a dictionary above 64 MiB "
                                              "or a new method, which cannot be read; {advice}"};
inline constexpr Sentence<Message> kRarWithoutSize{
    "rar-without-size", "it is packed by RAR without its size, which cannot be read; {advice}"};
inline constexpr Sentence<Message> kRarSolid{
    "rar-solid", "it is a solid RAR 3 or 4 archive, which cannot be read; {advice}"};
inline constexpr Sentence<Number, Message> kZipMethod{
    "zip-method", "it is packed with zip's method {method}, which cannot be read; {advice}"};
inline constexpr Sentence<> kArchiveNotLinked{"archive-not-linked",
                                              "it is an archive or a compressed file, which this "
                                              "build of the library cannot read; unpack it first"};

// Limits.
inline constexpr Sentence<Number> kArchivesTooDeep{
    "archives-too-deep", "archives are nested deeper than the limit of {limit}"};
inline constexpr Sentence<Number> kCompressionTooDeep{
    "compression-too-deep", "compressed files are nested deeper than the limit of {limit}"};
inline constexpr Sentence<Number> kSevenZipTooLarge{
    "seven-zip-too-large",
    "a 7z archive on a pipe or in another archive is larger than the limit of {mebibytes} MiB; "
    "give it as a file of its own"};

// Writing.
inline constexpr Sentence<Text, Text> kCannotCompress{"cannot-compress",
                                                      "cannot compress {file}: {words}"};
inline constexpr Sentence<Text> kCompressorFailed{"compressor-failed",
                                                  "cannot compress {file}: libarchive failed"};

}  // namespace xiangqi::msg
