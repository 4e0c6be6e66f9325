import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import org.eclipse.rdf4j.model.Literal;
import org.eclipse.rdf4j.model.Statement;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.query.algebra.Clear;
import org.eclipse.rdf4j.query.parser.sparql.SPARQLParser;
import org.eclipse.rdf4j.rio.Rio;

/**
 * Reads what a store was sent as an RDF4J server does. The arguments are the media type of the standard input, and
 * perhaps a CLEAR in hexadecimal. It prints the cleared graph, and then a line for each statement.
 */
class Rdf4jReader {
    public static void main(String[] arguments) throws Exception {
        if (arguments.length > 1) {
            String update = new String(HexFormat.of().parseHex(arguments[1]), StandardCharsets.UTF_8);
            Clear clear = (Clear) new SPARQLParser().parseUpdate(update, null).getUpdateExprs().get(0);
            System.out.println(spell(clear.getGraph().getValue()));
        }
        for (Statement statement : Rio.parse(System.in, "", Rio.getParserFormatForMIMEType(arguments[0]).get())) {
            System.out.println(String.join(" ", spell(statement.getSubject()), spell(statement.getPredicate()),
                    spell(statement.getObject()), spell(statement.getContext())));
        }
    }

    /** Texts are in hexadecimal, so that no escape stands between the parser and the test. */
    static String spell(Value term) {
        if (term == null)
            return "default";
        if (term instanceof Literal literal)
            return hex(literal.getLabel()) + "@" + literal.getLanguage().orElse("") + spell(literal.getDatatype());
        return term.isIRI() ? "<" + hex(term.stringValue()) + ">" : "blank";
    }

    static String hex(String text) {
        return HexFormat.of().formatHex(text.getBytes(StandardCharsets.UTF_8));
    }
}
