#include "ontology/jsonld/SchemaOrg.h"

#include "ontology/CommonNamespaces.h"
#include "ontology/TextScan.h"

#include <QStringList>

namespace sowl::jsonld {
namespace {

// As of schema.org 30.0.
constexpr std::string_view links =
    "acquireLicensePage actionableFeedbackPolicy afterMedia archivedAt associatedDisease beforeMedia "
    "benefitsSummaryUrl codeRepository colleague colorSwatch constraintProperty contentUrl correctionsPolicy "
    "discussionUrl diseasePreventionInfo diseaseSpreadStatistics diversityPolicy diversityStaffingReport "
    "documentation downloadUrl duringMedia embedUrl ethicsPolicy gameLocation gettingTestedInfo hasGS1DigitalLink "
    "hasMap hasMolecularFunction healthPlanMarketingUrl image inCodeSet inDefinedTermSet installUrl isBasedOn "
    "isBasedOnUrl isInvolvedInBiologicalProcess isLocatedInSubcellularLocation isPartOf labelDetails layoutImage "
    "license logo mainEntityOfPage map maps masthead merchantReturnLink missionCoveragePrioritiesPolicy "
    "newsUpdatesAndGuidelines noBylinesPolicy originalMediaLink paymentUrl prescribingInfo productReturnLink "
    "publicTransportClosuresInfo publishingPrinciples quarantineGuidelines relatedLink replyToUrl sameAs "
    "schoolClosuresInfo screenshot sdLicense season serviceUrl shippingSettingsLink significantLink significantLinks "
    "speakable target targetUrl thumbnailUrl tourBookingPage trackingUrl travelBans unnamedSourcesPolicy url "
    "usageInfo verificationFactCheckingPolicy webFeed ";
constexpr std::string_view dates =
    "applicationStartDate auditDate availabilityEnds availabilityStarts birthDate commentTime dateCreated dateDeleted "
    "dateIssued dateModified datePosted datePublished dateRead dateVehicleFirstRegistered deathDate dissolutionDate "
    "endDate exceptDate expectedArrivalFrom expectedArrivalUntil expires foundingDate guidelineDate lastReviewed "
    "legislationDate legislationDateOfApplicability legislationDateVersion merchantReturnDays modelDate "
    "observationDate orderDate paymentDueDate previousStartDate priceValidUntil productionDate purchaseDate "
    "releaseDate scheduledPaymentDate scheduledTime sdDatePublished startDate uploadDate validFrom validThrough "
    "validUntil vehicleModelDate ";
constexpr std::string_view commonPrefixes =
    "bibo csvw dc dcat dcmitype dcterms doap eli foaf mo odrl og org owl prov qb rdf rdfs schema skos sosa ssn time "
    "vcard void xml xsd ";
constexpr std::string_view otherPrefixes =
    "brick=https://brickschema.org/schema/Brick# dcam=http://purl.org/dc/dcam/ dct=http://purl.org/dc/terms/ "
    "dctype=http://purl.org/dc/dcmitype/ gs1=https://ref.gs1.org/voc/ hydra=http://www.w3.org/ns/hydra/core# "
    "lrmoo=http://iflastandards.info/ns/lrm/lrmoo/ prof=http://www.w3.org/ns/dx/prof/ sarif=http://sarif.info/ "
    "sh=http://www.w3.org/ns/shacl# snomed=http://purl.bioontology.org/ontology/SNOMEDCT/ "
    "unece=http://unece.org/vocab# vann=http://purl.org/vocab/vann/ ";

std::string contextText()
{
    const auto words = [](std::string_view list) { return toQt(list).split(u' ', Qt::SkipEmptyParts); };
    QStringList terms = {R"("@vocab": "http://schema.org/", "id": "@id", "type": "@type", "HTML": "rdf:HTML")"};
    for (const QString &name : words(links))
        terms += QString(R"("%1": {"@type": "@id"})").arg(name);
    for (const QString &name : words(dates))
        terms += QString(R"("%1": {"@type": "Date"})").arg(name);
    for (const QString &prefix : words(commonPrefixes))
        terms += QString(R"("%1": "%2")").arg(prefix, toQt(commonNamespace(prefix.toStdString())));
    for (const QString &prefix : words(otherPrefixes))
        terms += QString(R"("%1": "%2")").arg(prefix.section(u'=', 0, 0), prefix.section(u'=', 1));
    return R"({"@context": {)" + terms.join(u',').toStdString() + "}}";
}

} // namespace

bool isSchemaOrg(std::string_view url)
{
    const std::string lower = toLower(url.substr(0, url.find('#')));
    std::string_view rest = lower;
    return (skipPrefix(rest, "https://") || skipPrefix(rest, "http://"))
           && (skipPrefix(rest, "schema.org") || skipPrefix(rest, "www.schema.org"))
           && isOneOf(rest, {"", "/", "/docs/jsonldcontext.json", "/docs/jsonldcontext.jsonld"});
}

const RemoteContext &schemaOrgContext()
{
    static const RemoteContext context{"https://schema.org/", std::make_shared<const std::string>(contextText())};
    return context;
}

} // namespace sowl::jsonld
