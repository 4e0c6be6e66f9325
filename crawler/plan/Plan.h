#pragma once

#include "crawler/base/Digest.h"
#include "crawler/base/Json.h"
#include "crawler/base/Request.h"
#include "crawler/document/HeaderRange.h"
#include "crawler/plan/Remembered.h"
#include "crawler/selector/Selector.h"
#include "crawler/value/Pattern.h"
#include "ontology/Prefixes.h"
#include "ontology/Term.h"

namespace sowl {

class LookUp;
struct DataShapes;
struct Extractors;
struct Fingerprint;
struct Locale;
struct PageRun;
struct Place;
struct Step;
struct Value;
/// Also stands for one optional command, which a step cannot hold directly.
using Steps = std::vector<Step>;

/// Text in which numbered holes are filled.
struct TextPart
{
    std::string text;
    int hole = -1;
};

enum class Engine { Auto, Static, Browser };
inline constexpr std::array<std::string_view, 3> engineNames{"auto", "static", "browser"};

/// At the start of an IRI pattern, it stands for the enclosing individual's IRI.
inline constexpr std::string_view enclosingMark = "{..}";
/// After a property in an IRI pattern, it makes a slug of the value.
inline constexpr std::string_view slugMark = "|slug";

struct Script
{
    std::string body;
    bool usesPage = false; ///< Else it needs only its value.
};

struct UserEvent
{
    enum class Kind { Click, Hover, Type, Select, Submit, Scroll, Wait, Back, Forward };
    static constexpr std::array<std::string_view, 9> names{"click",  "hover", "type", "select", "submit",
                                                           "scroll", "wait",  "back", "forward"};

    Kind kind = Kind::Click;
    std::string text;
    std::optional<Selector> until;
    QString untilText;
    bool turnsPage = false; ///< It is that of a `paginate`.
};

struct OntoElem
{
    struct Filler
    {
        std::vector<uint32_t> steps; ///< The ids of those that assign its property.
        bool isSlug = false;
    };
    /// One way to name the individual: a command, or a pattern whose holes are indexes into `fillers`.
    struct About
    {
        Steps command;
        std::vector<TextPart> pattern;
        std::vector<Filler> fillers;
        bool extendsEnclosing = false;
    };

    std::vector<std::string> classes;
    std::string rel;
    std::string rev;
    std::vector<About> about;
    std::optional<Pattern> split; ///< Each part of a match's text is then an individual.
    bool hasSteps = false;
};

struct ValueOf
{
    enum class Content { Text, All, Lines, Html };
    static constexpr std::array<std::string_view, 4> contentNames{"text", "all", "lines", "html"};
    using Map = std::unordered_map<std::string, std::optional<std::string>>;

    bool isConstant = false;
    std::string attribute;
    Steps value;
    std::optional<Selector> except;
    Content content = Content::Text;
    size_t line = 0; ///< From 1, the only line to read.
    std::optional<Script> exec;
    std::optional<Pattern> split;
    std::optional<Pattern> regexp;
    std::vector<TextPart> replace; ///< Its holes are groups.
    std::optional<Map> map;
    std::shared_ptr<const LookUp> lookUp;
    std::optional<std::string> text;
    std::string remembered; ///< The variable that takes its first value.
};

/// Gives values by a function of its command's own. They then get the step's type.
struct Computation
{
    /// With `intoIri`, the values are about to become IRIs.
    std::function<std::vector<Value>(const Step &, const Place &, bool intoIri)> compute;
};

struct Condition
{
    enum class Test { Eq, Ne, Lt, Le, Gt, Ge, Contains, Matches, Exists, Empty };
    static constexpr std::array<std::string_view, 10> names{"eq", "ne",       "lt",      "le",     "gt",
                                                            "ge", "contains", "matches", "exists", "empty"};

    Test test = Test::Eq;
    Steps value;
    std::string param;
    std::optional<Pattern> pattern;
    Steps onTrue;
    Steps onFalse;
};

/// Runs its steps on each match.
struct Narrow
{
    /// If set, it gives the matches to use.
    std::function<Items(const Step &, Items matches, PageRun &)> keep;
};

struct Call
{
    struct Field
    {
        std::string name;
        Steps value;
        std::optional<std::string>
            spelling; ///< A plain string with its variables unexpanded, so that secrets name nothing.
    };

    size_t target = 0;
    bool isLocal = false; ///< It names no address, and runs on the current element.
    bool isInline = false;
    bool readsSelector = false;
    std::string attribute;
    Steps values;
    std::vector<std::string> urls;
    std::optional<std::vector<Field>> form;
    bool submits = false; ///< Each match sends its form, in which `form` sets fields.
    std::optional<Json> json;
    std::vector<Field> jsonValues; ///< Their names are pointers into `json`.

    bool posts() const { return form || submits || json; }
};

struct Paginate
{
    uint32_t mostPages = UINT32_MAX;
    UserEvent turn; ///< Where no link leads on.
    Steps total;
    std::string parameter; ///< It takes the selector's value, or is counted up.
    uint32_t increment = 0;
};

struct Harvest
{
    /// What the document is to the one that led to it.
    enum class Role {
        Own,
        Linked,     ///< It must be RDF.
        Negotiated, ///< The same address, asked for RDF alone. Any other answer is passed over.
        Enriching,  ///< A page of the second pass.
    };

    Role role = Role::Own;
    std::vector<size_t> extractors; ///< Indexes into `Harvesting::extractors`, in their order.
    bool negotiates = false;
};

/// What a command's values become.
struct Typing
{
    enum class RangeEnd { Start, End };
    static constexpr std::array<std::string_view, 2> rangeEndNames{"start", "end"};

    bool isIri = false;
    std::string datatype;
    std::string language;
    std::shared_ptr<const Locale> locale; ///< Set only where it is needed, since it takes time to load.
    std::optional<RangeEnd> rangeEnd;
};

struct Step
{
    uint32_t id = 0; ///< Its index in `Plan::facts`.
    Selector selector;
    bool span = false;
    std::string property;
    Typing typing;
    Steps steps;
    Steps otherwise; ///< Those of its `else`.
    std::variant<Narrow, OntoElem, ValueOf, Computation, Condition, Call, Paginate, UserEvent, Harvest> action;
};

struct Template
{
    std::string name;
    Steps steps;
    Engine engine = Engine::Auto;
    // These hold for its own steps, and for those of templates that run on the same page.
    bool hasInlineCalls = false;
    bool actsOnPage = false;   ///< By events, scrolling or scripts.
    bool needsBrowser = false; ///< Beyond doubt.
    bool paginates = false;
    /// Whether it can call itself for an individual that it made, so that IRIs minted from the caller's never repeat.
    bool descendsIntoItself = false;
    bool harvests = false;
    bool onlyHarvests = false; ///< No other step needs a tree of its pages.
    Wanted wanted = Wanted::Anything;
    std::optional<HeaderRange> headerRows;
    bool remembers = false;   ///< From its own page.
    bool mayRemember = false; ///< Also by an inline call.
};

/// What all `harvest` steps of a plan share. The templates that it names stand after the scenario's own.
struct Harvesting
{
    std::shared_ptr<const Extractors> extractors;
    size_t linkedTemplate = 0;
    size_t negotiatedTemplate = 0;
    size_t neededTemplate = 0;              ///< Names what extractors fetch, for the state.
    std::map<size_t, size_t> secondPass;    ///< Templates, by the indexes of their extractors.
    std::string schemaOrg;                  ///< The namespace that the scenario imports, if it does.
    uint32_t mostHops = 0;                  ///< How far links in the data are followed.
    std::vector<std::string> followedLinks; ///< Their properties.
    std::vector<Request> listed;            ///< Further start pages, which a registry gave and not the user.
};

/// A checked scenario with its selectors, patterns and terms compiled. Threads share it.
struct Plan
{
    /// What messages say of a step.
    struct Facts
    {
        Path path;
        QString description;
        bool required = false;
        bool searches = false; ///< It is worth a warning if it never finds anything.
        std::shared_ptr<const Fingerprint> fingerprint;
        bool leadsToNextPage = false; ///< It is a `paginate`, whose selector finds nothing on a list's last page.
        bool looksOutside = false;    ///< Its selectors may need more than its context.
        bool usesPosition = false;
    };

    std::string name;
    std::string base;
    Prefixes prefixes;
    std::vector<Triple> declarations; ///< The ontology and the user's own terms.
    std::string language;
    std::string encoding;
    std::vector<std::string> headers;
    std::vector<std::string> secrets;        ///< All given values. Messages and the state hide them.
    std::vector<std::string> addressSecrets; ///< Those that no written address may hold.
    Digest identity;                         ///< Equal for plans that make the same of a page.
    Digest source;                           ///< Of the scenario, whatever the variables' values.
    bool hasScripts = false;
    std::string location; ///< What a relative start address is relative to.
    Steps start;
    std::vector<Template> templates;
    std::vector<Facts> facts;
    Steps faultySteps; ///< Those that were left out, the inner ones first. The editor shows what is sound of them.
    std::optional<Harvesting> harvesting;
    Remembering remembering;
    std::vector<std::shared_ptr<const LookUp>> lookUps;
    std::shared_ptr<const DataShapes> shapes; ///< What the result must conform to. May be null.
};

} // namespace sowl
