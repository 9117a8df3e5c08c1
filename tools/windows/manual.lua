-- The pandoc filter of tools/windows/manual. It points links at the converted pages, and takes the
-- page's title from its first heading.

-- These pages lie at the top of the zip, under the names that tools/windows/manual gives them.
local guides = { ["guide.md"] = "guide-en.html", ["README.zh.md"] = "guide-zh.html", ["README.vi.md"] = "guide-vi.html" }

function Pandoc(page)
  local to_top = pandoc.utils.stringify(page.meta.output):find("/") and "../" or ""
  page.meta.pagetitle = pandoc.utils.stringify(page.blocks[1])
  return page:walk({
    Link = function(link)
      local path, anchor = link.target:match("^([^#]*)(.*)$")
      if path == "" or path:find(":") then return nil end
      local name = pandoc.path.filename(path)
      link.target = to_top .. (guides[name] or "manual/" .. name:gsub("%.md$", ".html")) .. anchor
      return link
    end,
  })
end
