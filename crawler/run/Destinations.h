#pragma once

#include "crawler/site/SiteSink.h"

namespace sowl {

/// A file, a store and a site that get the same triples, under one verdict. Any of them may be null.
class Destinations : public TripleSink
{
public:
    Failure write(const Triple &triple) override;
    Failure commit() override;
    void enterGraph(const std::string &name) override;
    Kind kind() const override;
    QString heldBack() const override;
    Result<QString> commitBeside() override;

    std::unique_ptr<TripleSink> file;
    QString fileName;
    std::unique_ptr<TripleSink> store;
    std::unique_ptr<SiteSink> site;

private:
    /// What fails most easily comes first.
    std::array<TripleSink *, 3> all() const { return {store.get(), file.get(), site.get()}; }
};

} // namespace sowl
