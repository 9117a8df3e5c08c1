#include "cli/output/replacing.hpp"

#include <system_error>

#include "cli/language.hpp"
#include "cli/options.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi::cli {
namespace {

std::string refusal_for(const std::string& path, const LostGame& game) {
  constexpr std::size_t kLongestName = 60;
  if (game.number == 0) {
    return tr(
        "{file} cannot all be read, so replacing it may lose games; write to another file, or give "
        "--force",
        path);
  }
  const std::string number = std::to_string(game.number);
  return tr("replacing {file} would lose its game {game}; write to another file, or give --force",
            path,
            game.name.empty() ? number : number + " (" + shortened(game.name, kLongestName) + ')');
}

std::optional<std::string> try_to_commit(OutputFile& output, const CommitOptions& how) {
  if (how.may_replace != MayReplace::kAnything) {
    // Check again whether the file exists, as another run may have made it since this run began.
    if (output.commit_if_new()) return std::nullopt;
    if (how.may_replace == MayReplace::kNothing)
      return tr("{file} exists already; --force replaces it", output.name());
    if (const std::optional<LostGame> lost =
            first_lost_game(output.name(), output.unfinished_path(), how.format, how.threads))
      return refusal_for(output.name(), *lost);
  }
  try {
    output.commit();
  } catch (const std::system_error& error) {
    return error_text(error, program_language());
  }
  return std::nullopt;
}

}  // namespace

void refuse_to_replace_games(const std::string& path, int plies) {
  const std::optional<FileStatus> old = status_of(path);
  if (!old || old->kind != FileKind::kRegular) return;
  if (const std::optional<LostGame> lost = first_game_in(path, plies))
    throw UsageError(refusal_for(path, *lost));
}

std::optional<std::string> commit_or_keep_beside(OutputFile& output, const CommitOptions& how) {
  output.finish();
  std::optional<std::string> refusal = try_to_commit(output, how);
  if (!refusal || !how.is_worth_keeping) return refusal;
  return tr("{refusal}. The new output is kept as {file}", *refusal, output.keep_beside());
}

}  // namespace xiangqi::cli
