#include "Redesigns.h"

#include "LayoutTemplate.h"
#include "crawler/document/Text.h"

#include <QRegularExpression>

#include <array>
#include <set>

namespace layouts {
namespace {

Node element(const std::string &tag, const std::string &className)
{
    return {.tag = tag, .attributes = {{"class", className}}};
}

Node fragment(const std::string &html)
{
    return parseTree("<body>" + html).children.back().children.front();
}

void wrap(Node &node, Node wrapper)
{
    wrapper.children.push_back(std::move(node));
    node = std::move(wrapper);
}

void wrapContent(Node &node, Node wrapper)
{
    wrapper.children.swap(node.children);
    node.children.push_back(std::move(wrapper));
}

bool isContainer(const Node &node)
{
    return node.is({"div", "section", "article", "main", "li", "td", "dd", "center", "form", "blockquote", "body"});
}

bool isPhrase(const Node &node)
{
    return node.is({"a", "span", "b", "strong", "i", "em", "small", "time", "img", "font", "code", "cite", "abbr"});
}

size_t countMarkers(const Node &node)
{
    size_t count = node.has("%") || node.startsRecord() ? 1 : 0;
    for (const Node &child : node.children)
        count += countMarkers(child);
    return count;
}

/// The elements from the body down to the innermost one that holds all records and fields.
std::vector<Node *> pathToContent(Node &body)
{
    const size_t total = countMarkers(body);
    std::vector<Node *> path{&body};
    for (;;) {
        auto &children = path.back()->children;
        const auto inner =
            std::ranges::find_if(children, [&](const Node &node) { return countMarkers(node) == total; });
        if (inner == children.end())
            return path;
        path.push_back(&*inner);
    }
}

/// The index in `path` of the last element whose parent may hold any block.
size_t lastBlock(const std::vector<Node *> &path)
{
    size_t index = path.size() - 1;
    while (index > 0 && !isContainer(*path[index - 1]))
        --index;
    return index;
}

/// An advert in the form that `parent` allows for its children.
Node advertIn(const Node &parent, const std::string &className, size_t number)
{
    Node advert = fragment(
        number % 2 == 0
            ? "<div><span class=ad-label>Advertisement</span> <a href=https://ads.example/click?c=71 "
              "rel=sponsored><img src=https://ads.example/71.png alt=''>Switch your energy plan today</a></div>"
            : "<div><small>Sponsored</small><h3><a href=https://ads.example/click?c=72>Learn a language in "
              "three weeks</a></h3><p>From <span>9.99</span> a month.</p></div>");
    if (parent.is({"tbody"})) {
        advert.tag = "td";
        advert.set("colspan", "9");
        wrap(advert, {.tag = "tr"});
    } else if (parent.is({"ul", "ol"})) {
        advert.tag = "li";
    }
    advert.addClass(className);
    advert.set("%stop", "");
    return advert;
}

/// Gives each name a new one, which may keep some of its words, as a theme by another author does.
class Theme
{
public:
    explicit Theme(std::string seed) : m_seed(std::move(seed)) {}

    std::string rename(const std::string &name)
    {
        auto [entry, isNew] = m_names.try_emplace(name);
        if (isNew) {
            entry->second = invent(name);
            while (!m_taken.insert(entry->second).second)
                entry->second += "-alt";
        }
        return entry->second;
    }

private:
    std::string invent(const std::string &name) const
    {
        static constexpr std::array prefixes{"c-", "ui-", "site-", "t-"};
        static constexpr std::array words{"box",   "unit", "slot",  "panel", "block", "cell",  "tile",  "line",
                                          "piece", "area", "group", "part",  "frame", "strip", "stack", "zone"};
        static const QRegularExpression word(QStringLiteral("[A-Z]?[a-z]+|[A-Z]+|[0-9]+"));
        std::string result = prefixes[hashOf(m_seed) % prefixes.size()];
        for (auto matches = word.globalMatch(sowl::toQt(name)); matches.hasNext();) {
            const std::string old = matches.next().captured().toLower().toStdString();
            const uint32_t chance = hashOf(m_seed + old);
            result += old[0] <= '9' || chance % 3 == 0 ? old : words[chance / 3 % words.size()];
            result += matches.hasNext() ? "-" : "";
        }
        return result;
    }

    std::string m_seed;
    std::map<std::string, std::string> m_names;
    std::set<std::string> m_taken;
};

void tablesToBlocks(Node &body)
{
    static const std::map<std::string, std::string> roles{
        {"table", "table"},    {"caption", "caption"}, {"thead", "rowgroup"},  {"tbody", "rowgroup"},
        {"tfoot", "rowgroup"}, {"tr", "row"},          {"th", "columnheader"}, {"td", "cell"}};
    body.forEach([](Node &node) {
        for (Node &child : node.children) {
            const bool hasCells = std::ranges::any_of(node.children, [](const Node &cell) { return cell.tag == "td"; });
            if (child.tag == "th" && hasCells)
                child.set("role", "rowheader");
        }
    });
    body.forEach([](Node &node) {
        if (const auto role = roles.find(node.tag); role != roles.end()) {
            node.tag = "div";
            if (!node.has("role"))
                node.set("role", role->second);
            node.addClass("grid-" + role->second);
        }
    });
}

Node *firstWords(Node &node)
{
    if (node.tag.empty())
        return sowl::trimmed(node.text).empty() ? nullptr : &node;
    for (Node &child : node.children) {
        if (Node *found = firstWords(child))
            return found;
    }
    return nullptr;
}

} // namespace

void addWrappers(Node &body, const std::string &seed)
{
    const auto path = pathToContent(body);
    if (const size_t block = lastBlock(path); block > 0)
        wrap(*path[block], element("div", "scroll-area"));
    body.forEach([&](Node &node) {
        if (node.has("%row") && isContainer(node))
            wrapContent(node, element("div", "inner"));
        if (!node.has("%"))
            return;
        const uint32_t chance = hashOf(seed + node.get("%")) % 3;
        if (chance == 0 || node.startsRecord())
            return;
        if (node.tag == "loose")
            node.tag = "span";
        else if (isPhrase(node))
            wrap(node, element("span", "wrap"));
        else if (chance == 1 && node.is({"div", "p", "h1", "h2", "h3", "h4", "h5"}))
            wrap(node, element("div", "wrap"));
        else if (!node.children.empty() && node.tag != "textarea")
            wrapContent(node, element(isContainer(node) ? "div" : "span", "content"));
    });
    wrapContent(body, element("div", "page-shell"));
}

void renameClassesAndIds(Node &body, const std::string &seed)
{
    Theme theme(seed);
    body.forEach([&](Node &node) {
        for (const char *attribute : {"class", "id", "for", "headers", "aria-labelledby", "aria-controls"}) {
            if (!node.has(attribute))
                continue;
            std::string names;
            for (const std::string &name : split(sowl::simplified(node.get(attribute)), ' '))
                names += theme.rename(name) + " ";
            node.set(attribute, sowl::simplified(names));
        }
    });
}

void insertBanners(Node &body, const std::string &seed)
{
    const auto path = pathToContent(body);
    // A native advert borrows the classes of the records around it.
    const bool isNative = hashOf(seed + " native") % 3 == 0;
    size_t records = 0;
    body.forEach([&](Node &parent) {
        for (auto child = parent.children.begin(); child != parent.children.end(); ++child) {
            if (!child->startsRecord() || ++records % 3 != 2 || parent.is({"tr", "p"}))
                continue;
            const std::string borrowed = isNative && child->has("%row") ? child->get("class") : "";
            parent.children.insert(child, advertIn(parent, borrowed + " sponsored", records));
        }
    });
    if (Node &content = *path.back(); records == 0 && (isContainer(content) || content.is({"tbody", "ul"}))) {
        const auto firstField = std::ranges::find_if(content.children, countMarkers);
        content.children.insert(std::next(firstField), advertIn(content, "sponsored", 1));
    }
    if (const size_t block = lastBlock(path); block > 0) {
        auto &siblings = path[block - 1]->children;
        siblings.insert(
            std::ranges::find_if(siblings, countMarkers),
            fragment("<div class=promo-banner><h2>Tell us what you think</h2><p>Our survey takes <b>two "
                     "minutes</b>.</p><ul><li><a href=/survey>Start</a><li><a href=/later>Not now</a></ul></div>"));
    }
    body.children.push_front(fragment("<div id=cookie-consent role=dialog><p>We use cookies. <a href=/privacy>Learn "
                                      "more</a></p><button>Accept</button></div>"));
}

void changeTags(Node &body, const std::string &seed)
{
    // The new tag, and the class that takes over the old tag's styling.
    static const std::map<std::string, std::pair<std::string, std::string>> replacements{
        {"h1", {"h2", ""}},       {"h2", {"h3", ""}},       {"h3", {"h2", ""}},      {"h4", {"h3", ""}},
        {"h5", {"h3", ""}},       {"p", {"div", "text"}},   {"ul", {"div", "list"}}, {"ol", {"div", "list"}},
        {"li", {"div", "entry"}}, {"dl", {"div", "pairs"}}, {"dt", {"div", "term"}}, {"dd", {"div", "definition"}},
        {"article", {"div", ""}}, {"section", {"div", ""}}, {"b", {"strong", ""}},   {"strong", {"b", ""}},
        {"i", {"em", ""}},        {"em", {"i", ""}},        {"font", {"span", ""}},  {"small", {"span", "small"}},
    };
    body.forEach([&](Node &node) {
        const bool isChosenField = node.has("%") && hashOf(seed + node.get("%")) % 2 == 0;
        if (const auto found = replacements.find(node.tag); found != replacements.end()) {
            node.tag = found->second.first;
            if (!node.has("class") && !found->second.second.empty())
                node.addClass(found->second.second);
        } else if (node.tag == "div" && node.has("%row")) {
            node.tag = "article";
        } else if (isChosenField && node.is({"div", "span"})) {
            node.tag = node.tag == "div" ? "span" : "div";
        }
    });
    if (hashOf(seed + " tables") % 3 == 0)
        tablesToBlocks(body);
}

void rewordLabels(Node &body)
{
    std::map<std::string, std::string> wordings;
    body.forEach([&](Node &node) {
        Node *words = node.has("%l") ? firstWords(node) : nullptr;
        if (!words)
            return;
        std::string old(sowl::trimmed(words->text));
        if (old.ends_with(':'))
            old.pop_back();
        wordings[old] = node.get("%l");
        words->text.replace(words->text.find(old), old.size(), node.get("%l"));
    });
    body.forEach([&](Node &node) {
        for (const char *attribute : {"data-label", "data-title", "aria-label", "title"}) {
            if (const auto found = wordings.find(node.get(attribute)); found != wordings.end())
                node.set(attribute, found->second);
        }
    });
}

} // namespace layouts
