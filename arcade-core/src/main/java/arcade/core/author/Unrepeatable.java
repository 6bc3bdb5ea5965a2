package arcade.core.author;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The calls whose results differ from one run to the next, given the same seed and input. */
public enum Unrepeatable {
    SHUFFLE(
            "Use the kit's Randoms.shuffle(list, random())",
            "java/util/Collections\\.shuffle\\(Ljava/util/List;\\)V",
            "kotlin/collections/CollectionsKt\\.shuffled\\(Ljava/lang/Iterable;\\).*"),
    RANDOM(
            "Use the run's random()",
            "java/lang/(Strict)?Math\\.random\\(.*",
            "java/util/(Splittable)?Random\\.<init>\\(\\)V",
            "java/util/concurrent/ThreadLocalRandom\\.current\\(.*",
            "java/util/UUID\\.randomUUID\\(.*",
            "java/util/random/RandomGenerator[^.]*\\.(getDefault\\(\\)|of\\(.*\\)|create\\(\\)).*Generator;",
            "java/security/SecureRandom\\.(<init>|getInstance).*",
            "kotlin/random/Random\\.Default"),
    CLOCK(
            "Count steps instead",
            "java/lang/System\\.(currentTimeMillis|nanoTime)\\(.*",
            "java/time/[^.]+\\.now\\((Ljava/time/ZoneId;)?\\).*",
            "java/time/(Clock|InstantSource)\\.(system|tick[MS]).*",
            "java/util/(Date|GregorianCalendar)\\.<init>\\((Ljava/util/(TimeZone|Locale);)*\\)V",
            "java/util/(Gregorian)?Calendar\\.getInstance\\(.*");

    public final String advice;

    @SuppressWarnings("ImmutableEnumChecker") // A pattern is immutable.
    private final Pattern calls;

    Unrepeatable(String advice, String... calls) {
        this.advice = advice;
        this.calls = Pattern.compile(String.join("|", calls));
    }

    static Optional<Unrepeatable> of(ClassCode.Use use) {
        return of(use.owner() + "." + use.member());
    }

    /** Takes a member as its class's internal name, a dot, its name and, for a method, its descriptor. */
    public static Optional<Unrepeatable> of(String call) {
        return Stream.of(values())
                .filter(kind -> kind.calls.matcher(call).matches())
                .findFirst();
    }
}
