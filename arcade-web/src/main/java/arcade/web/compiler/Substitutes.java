package arcade.web.compiler;

import org.teavm.model.ClassReaderSource;
import org.teavm.parsing.substitution.DefaultSubstituteClassNameMapping;
import org.teavm.parsing.substitution.SubstituteClassNameMapping;

/** Has each class under {@code arcade.web.substitute} compiled in place of the JDK's class of the rest of its name. */
final class Substitutes implements SubstituteClassNameMapping {
    private static final String PREFIX = "arcade.web.substitute.";

    private final SubstituteClassNameMapping classLibrary;

    Substitutes(ClassLoader loader) {
        classLibrary = DefaultSubstituteClassNameMapping.createWithSPI(loader);
    }

    @Override
    public String originalToSubstitute(ClassReaderSource classes, String name) {
        return name.startsWith("java.") && classes.get(PREFIX + name) != null
                ? PREFIX + name
                : classLibrary.originalToSubstitute(classes, name);
    }

    @Override
    public String substituteToOriginal(String name) {
        return name.startsWith(PREFIX) ? name.substring(PREFIX.length()) : classLibrary.substituteToOriginal(name);
    }
}
