#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace sowl {

struct PageRequest;

using HeaderList = std::vector<std::pair<std::string, std::string>>;

inline constexpr std::string_view jsonType = "application/json";

/// What a request asks for by content negotiation.
enum class Wanted : uint8_t {
    Anything,
    RdfFirst,
    RdfAlone, ///< The second try at a page, which counts as no other page.
    Context,  ///< Of JSON-LD. It counts as no page.
};

/// The headers that tell which page sent a form. An empty one is left out.
struct Sender
{
    std::string origin;
    std::string referrer;
};

struct Request
{
    std::string url;                 ///< Resolved, and without a fragment.
    std::optional<std::string> form; ///< An encoded body, which makes it a POST.
    std::string fragment;            ///< With its `#`. Only the browser uses it.
    std::string ledFrom;             ///< The origin of the page that gave the address; empty if the user did.

    size_t firstBytes = 0; ///< If set, a body is cut there and no failure, whatever the limit on its size.
    Wanted wanted = Wanted::Anything;
    Sender sender; ///< For a form, and for where it is redirected.
    /// Set if a page in the browser makes it. `form` is then any body.
    std::shared_ptr<const PageRequest> ofPage;
    bool takesSpool = false;
    std::string formType; ///< The body's `Content-Type`, unless that is the usual one of forms.
    /// A server may keep a list's place itself, so equal forms for different pages of it are different requests.
    uint32_t turn = 0;
    /// The form whose results this is a further page of. The server may keep that search in the session.
    std::shared_ptr<const Request> search;
    std::vector<std::string> expired; ///< The remembered variables that it is to renew. Their headers are left out.

    bool isPage() const { return wanted == Wanted::Anything || wanted == Wanted::RdfFirst; }
    std::string address() const { return url + fragment; }
};

} // namespace sowl
