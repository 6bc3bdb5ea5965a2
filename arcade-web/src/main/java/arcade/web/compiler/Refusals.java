package arcade.web.compiler;

import arcade.core.author.Unrepeatable;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The JDK's methods that TeaVM has, but that a game may not call because they would give other results. */
final class Refusals {
    private static final String KIT_CONSTRUCTOR = "arcade/kit/GameAdapter";

    private record Rule(String advice, Pattern calls) {
        Rule(String advice, String... calls) {
            this(advice, Pattern.compile(String.join("|", calls)));
        }
    }

    private static final List<Rule> RULES = List.of(
            new Rule(
                    "Spread the work over steps",
                    "java/lang/Thread\\.(<init>|sleep|join)\\(.*",
                    "java/util/Timer\\..*",
                    "java/lang/Object\\.wait\\(.*"),
            new Rule(
                    "Name the class or member in code",
                    "java/lang/Class\\.(forName|newInstance|get(Declared)?(Field|Method|Constructor|Annotation|Classes)s?)\\(.*",
                    "java/lang/reflect/Proxy\\..*",
                    "java/util/(ServiceLoader|ResourceBundle)\\..*"),
            new Rule(
                    "Use getResourceAsStream() or the run's storage",
                    "java/io/(File(InputStream|OutputStream|Reader|Writer)?|RandomAccessFile)\\.<init>.*",
                    "java/nio/file/.*",
                    "java/net/URL\\..*"),
            new Rule("Use String.format", "java/text/\\w*Format(Symbols)?\\..*", "java/util/Formatter\\..*"),
            new Rule(
                    "Use a HashMap, a LinkedHashMap or a TreeMap",
                    "java/util/(Hashtable|concurrent/ConcurrentHashMap)\\.<init>.*",
                    "java/util/Properties\\.(keys|keySet|values|entrySet|elements|forEach|\\w*[pP]ropertyNames)\\(.*"),
            new Rule(
                    "Add in a loop, or with reduce()",
                    "java/util/stream/DoubleStream\\.(sum|average|summaryStatistics)\\(.*",
                    "java/util/stream/Collectors\\.\\w+ingDouble\\(.*",
                    "java/util/DoubleSummaryStatistics\\..*"),
            new Rule(
                    "Use a StringBuilder, and append numbers",
                    "java/lang/StringBuffer\\.(reverse|append\\([DF]|insert\\(I[DF]).*",
                    "java/lang/StringBuilder\\.insert\\(I[DF].*"),
            new Rule("Scale nextGaussian() yourself", "java/util/Random\\.nextGaussian\\(DD\\).*"));

    private Refusals() {}

    /** Returns what to do instead, if a class may not make a call, which is given as its owner, a dot, its name and its type. */
    static Optional<String> adviceOn(String caller, String call) {
        if (!call.startsWith("java/") || caller.equals(KIT_CONSTRUCTOR)) {
            return Optional.empty();
        }
        return Unrepeatable.of(call)
                .map(kind -> kind.advice)
                .or(() -> RULES.stream()
                        .filter(rule -> rule.calls.matcher(call).matches())
                        .map(Rule::advice)
                        .findFirst());
    }
}
