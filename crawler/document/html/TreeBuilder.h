#pragma once

#include "crawler/document/HtmlParser.h"
#include "crawler/document/html/OpenElements.h"
#include "crawler/document/html/Tokenizer.h"

namespace sowl::html {

/// HTML, 13.2.6, for a whole document. The tokenizer gives whole texts, so the two modes for text are not needed.
class TreeBuilder
{
public:
    TreeBuilder(std::string page, const HtmlOptions &options);

    Result<Document> build() &&;

private:
    using Mode = void (TreeBuilder::*)(Token &);

    /// An entry of the list of active formatting elements. One without a node is a marker.
    struct Formatting : OpenElement
    {
        size_t depth = 0;  ///< Where it was last seen among the open elements.
        size_t digest = 0; ///< Of its attributes, once that is needed.
    };

    void process(Token &token);
    void reprocess(Mode mode, Token &token);
    void resetMode();
    Failure checkLimits();

    Tree::Place placeIn(const OpenElement &target) const
    {
        return m_isFostering && "table tbody tfoot thead tr"_tags.has(target.tag) ? fosterPlace()
                                                                                  : Tree::Place{target.node};
    }
    Tree::Place fosterPlace() const;
    NodeId addElement(const Token &token) { return m_tree.addElement(placeIn(m_open.top()), token, false); }
    void open(const Token &token) { m_open.push({addElement(token), token.tag}); }
    void openImplied(Tag tag);
    void addRawText(const Token &token);
    void addText(Tree::Slice text) { m_tree.addText(placeIn(m_open.top()), text); }
    bool isWhiteSpaceOnly(Tree::Slice text) const { return std::ranges::all_of(m_tree.view(text), isWhiteSpace); }
    Tree::Slice takeWhiteSpace(Token &token) const;
    bool keepsWhiteSpaceAndComment(Token &token);
    void dropNul(Token &token);
    std::optional<std::string_view> attributeOf(const Token &token, std::string_view name);

    // In OuterModes.cpp.
    void initial(Token &token);
    void beforeHtml(Token &token);
    void beforeHead(Token &token);
    void inHead(Token &token);
    void inHeadNoscript(Token &token);
    void afterHead(Token &token);
    void inTemplate(Token &token);
    void closeTemplate();
    void afterBody(Token &token);
    void inFrameset(Token &token);
    void afterFrameset(Token &token);

    // In InBody.cpp.
    void inBody(Token &token);
    void openInBody(Token &token);
    void openBlock(Token &token);
    void openControl(Token &token);
    void openRoot(Token &token);
    void closeInBody(Token &token);
    void closeForm(const Token &token);
    void closeAnyOther(const Token &token);
    void closeParagraph() { m_open.close("p"_tag, defaultScope | "button"_tags); }

    // In InTable.cpp.
    void inTable(Token &token);
    void openInTable(Token &token);
    void foster(Token &token);
    void inCaption(Token &token);
    void inColumnGroup(Token &token);
    void inTableBody(Token &token);
    void inRow(Token &token);
    void inCell(Token &token);

    // In Formatting.cpp.
    void openFormatting(Token &token);
    void reopenFormatting()
    {
        if (!m_formatting.empty() && !isOpenOrMarker(m_formatting.back()))
            reopenClosedFormatting();
    }
    bool isOpenOrMarker(Formatting &entry) const;
    void reopenClosedFormatting();
    void clearFormattingToMarker();
    size_t findFormatting(Tag tag) const;
    size_t findFormatting(NodeId node) const;
    size_t digestOf(Formatting &entry);
    NodeId copyOf(NodeId element);
    void closeFormatting(const Token &token);
    void adopt(size_t entry, size_t element, size_t block);

    // In Foreign.cpp.
    bool isForeign(const Token &token) const;
    void inForeignContent(Token &token);
    void openForeign(Token &token, bool isSvg);

    const HtmlOptions &m_options;
    Tree m_tree;
    Tokenizer m_tokenizer{m_tree};
    OpenElements m_open;
    std::vector<Formatting> m_formatting;
    std::vector<Mode> m_templateModes;
    Mode m_mode = &TreeBuilder::initial;
    NodeId m_head = noNode;
    NodeId m_form = noNode;
    bool m_hasQuirks = true;
    bool m_allowsFrameset = true;
    bool m_isFostering = false;
    bool m_skipsLineFeed = false;
    bool m_isAfterHtml = false; ///< Its end tag has come, so a comment belongs to the document.

    const size_t m_mostNodes;
    size_t m_copyCost = 0; ///< Of the copies of formatting elements, in nodes.
    double m_deadline = 0;
};

} // namespace sowl::html
