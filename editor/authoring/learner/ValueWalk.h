#pragma once

#include "editor/authoring/learner/FieldLearner.h"
#include "editor/authoring/learner/Survey.h"

namespace sowl {

/// Goes down a record to its values: the parts that stand by themselves, and the stretches of text between them.
class ValueWalk
{
public:
    explicit ValueWalk(const Survey &survey) : m_survey(survey), m_page(survey.page()), m_document(m_page.document()) {}
    virtual ~ValueWalk() = default;
    Q_DISABLE_COPY_MOVE(ValueWalk)

protected:
    void walk(const Item &item);

    /// False leaves the element out.
    virtual bool enter(NodeId element) = 0;
    /// Whether an inline element is a value of its own, and not a part of the text around it.
    virtual bool standsAlone(NodeId element) = 0;
    /// Whether it is running text, though too short to tell by itself.
    virtual bool isProse(NodeId) { return false; }
    virtual void takeText(const PointedValue &value) = 0;
    /// A link, a picture, or a value that an attribute holds for programs.
    virtual void takeAttribute(const PointedValue &value) = 0;

    const Survey &m_survey;
    Page &m_page;
    const Document &m_document;

private:
    bool isPassed(NodeId node) const;
    bool isOneText(NodeId element) const;
    bool isPart(NodeId node);
    bool cutsValue(NodeId element) const;
    bool takeOwnAttribute(NodeId element);
    void visit(NodeId element);
    void takeStretch(const Nodes &nodes, const Item &holder);
};

} // namespace sowl
