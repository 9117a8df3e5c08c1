// Files and folders: why one cannot be read or written, or holds no game.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

// Failures in writing. The system's explanation follows each message, after a colon.
inline constexpr Sentence<Text> kCannotWrite{"cannot-write", "cannot write {file}"};
inline constexpr Sentence<> kCannotWriteOutput{"cannot-write-output",
                                               "cannot write standard output"};
inline constexpr Sentence<> kCannotWriteErrors{"cannot-write-errors",
                                               "cannot write standard error"};
inline constexpr Sentence<> kCannotWriteScratch{"cannot-write-scratch",
                                                "cannot write a scratch file"};
inline constexpr Sentence<Text> kCannotMakeFolder{"cannot-make-folder",
                                                  "cannot make the folder {folder}"};

// Files that cannot be read, or that are of a type that we do not read.
inline constexpr Sentence<Text> kSystemError{"system-error", "{words}"};
inline constexpr Sentence<> kStreamFailed{"stream-failed", "the stream failed"};
inline constexpr Sentence<Text, Message> kCannotRead{"cannot-read", "cannot read {file}: {why}"};
inline constexpr Sentence<Text> kUnsupportedExtension{
    "unsupported-extension",
    "{extension} files cannot be read; save the game as PGN or XQF in the program that made it"};
inline constexpr Sentence<Text> kUnknownKindOfFile{
    "unknown-kind-of-file",
    "this {extension} file is cut short or of an unknown kind, and cannot be read; save the game "
    "as PGN or XQF in the program that made it"};
inline constexpr Sentence<> kPdfFile{
    "pdf-file",
    "this is a PDF file, which cannot be read; copy its text into a text file, and read that"};
inline constexpr Sentence<> kRtfFile{
    "rtf-file", "this is an RTF document, which cannot be read; save it as .docx or as plain text"};
inline constexpr Sentence<> kOldOfficeFile{
    "old-office-file",
    "this is a file of an old version of Word or Excel, which cannot be read; save it as .docx, as "
    "CSV or as plain text"};
inline constexpr Sentence<> kOpeningBook{
    "opening-book",
    "this is an engine's opening book or another database, which holds positions and no games; use "
    "the games that it was made from"};
inline constexpr Sentence<> kPictureFile{
    "picture-file",
    "this is a picture, which cannot be read; type its moves, or give its position as a FEN"};
inline constexpr Sentence<> kOwnPage{"own-page",
                                     "this page was made by render-html and only shows games; use "
                                     "the records that it was made from"};
inline constexpr Sentence<> kNoMemoryForGame{
    "no-memory-for-game",
    "there is not enough memory for a game in this file; some games were not read"};

// Input without the game that was asked for.
inline constexpr Sentence<> kNoGameInFile{
    "no-game-in-file", "the file holds no game: no tag, position or move was found in it"};
inline constexpr Sentence<> kLinkNeedsServer{
    "link-needs-server",
    "this link holds no position or moves, so its game is on the site's server; open it in a "
    "browser, and export the game or copy its moves"};
inline constexpr Sentence<> kNoGameInAnyFile{"no-game-in-any-file", "no file in it holds a game"};
inline constexpr Sentence<> kNoFileHasSuchGame{
    "no-file-has-such-game",
    "no file in it has a game of that number; games are counted from 1 in each file"};
inline constexpr Sentence<Number, Number> kNoSuchGame{
    "no-such-game", "there is no game {number}: the file holds {count} game",
    "there is no game {number}: the file holds {count:commas} games"};

// The commonest system errors, listed here so that they can be translated. Any other error is shown
// in the system's own words.
inline constexpr Sentence<> kNoSuchFile{"no-such-file", "No such file or directory"};
inline constexpr Sentence<> kPermissionDenied{"permission-denied", "Permission denied"};
inline constexpr Sentence<> kNotPermitted{"not-permitted", "Operation not permitted"};
inline constexpr Sentence<> kIsAFolder{"is-a-folder", "Is a directory"};
inline constexpr Sentence<> kNotAFolder{"not-a-folder", "Not a directory"};
inline constexpr Sentence<> kFileExists{"file-exists", "File exists"};
inline constexpr Sentence<> kDiskFull{"disk-full", "No space left on device"};
inline constexpr Sentence<> kReadOnlyDisk{"read-only-disk", "Read-only file system"};
inline constexpr Sentence<> kFileTooLarge{"file-too-large", "File too large"};
inline constexpr Sentence<> kNameTooLong{"name-too-long", "File name too long"};
inline constexpr Sentence<> kLinkLoop{"link-loop", "Too many levels of symbolic links"};
inline constexpr Sentence<> kDeviceError{"device-error", "Input/output error"};
inline constexpr Sentence<> kFileBusy{"file-busy", "Device or resource busy"};
inline constexpr Sentence<Message, Message> kFailedBecause{"failed-because", "{failure}: {why}"};

}  // namespace xiangqi::msg
