package arcade.runtime.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares the tables with the kernel's headers, from Debian's packages linux-libc-dev-amd64-cross and -arm64-cross. */
class SyscallTest {
    @ParameterizedTest
    @CsvSource({"X64, x86_64, asm/unistd_64.h, EM_X86_64", "ARM64, aarch64, asm-generic/unistd.h, EM_AARCH64"})
    void everyNumberIsTheKernels(Architecture architecture, String processor, String table, String machine)
            throws IOException {
        Path headers = Path.of("/usr", processor + "-linux-gnu", "include");
        assumeTrue(Files.exists(headers) || "true".equals(System.getenv("CI")), "the headers are not installed");
        Map<String, String> calls = macros(headers.resolve(table));

        for (Syscall call : Syscall.values()) {
            // The generic table gives some numbers through a second macro, which is missing if there is no such call.
            String value = calls.getOrDefault("__NR_" + call.name().toLowerCase(Locale.ROOT), "-1");
            String number = value.startsWith("__NR") ? calls.getOrDefault(value, "-1") : value;
            assertThat(call.number(architecture)).as(call.name()).isEqualTo(Integer.parseInt(number));
        }
        Map<String, String> audit = macros(headers.resolve("linux/audit.h"));
        assertThat(Integer.toUnsignedLong(architecture.audit))
                .isEqualTo(Long.decode(macros(headers.resolve("linux/elf-em.h")).get(machine))
                        | Long.decode(audit.get("__AUDIT_ARCH_64BIT"))
                        | Long.decode(audit.get("__AUDIT_ARCH_LE")));
    }

    private static Map<String, String> macros(Path header) throws IOException {
        Map<String, String> macros = new HashMap<>();
        Matcher define = Pattern.compile("#define[ \\t]+(\\w+)[ \\t]+(\\w+)").matcher(Files.readString(header));
        while (define.find()) {
            macros.put(define.group(1), define.group(2));
        }
        return macros;
    }
}
