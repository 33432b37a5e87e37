import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Plays games on a pasted class. The protocol is described in class/protocol.rs. It has no lambda
 * and no + on strings, since the first of either adds much to the JVM's start.
 */
final class TttJudgeDriver {
  private static final String ACK = "\006";
  private static final String NAK = "\025";
  private static final int HEADER = 3;
  private static final int MAX_MOVES = 10_000;
  private static final int MAX_FRAMES = 8;

  /** Nearly every answer, so it is spared the formatting. */
  private static final Integer ZERO = 0;

  private static final byte[] ZERO_LINE = {'0', '\n'};

  private final OutputStream answers;
  private final int[] request = new int[HEADER + 3 * MAX_MOVES];
  private int requestLength;
  private Class<?> solution;
  private Method move;

  /** For timing. It is kept, since a new handle is slow until it has been compiled. */
  private MethodHandle handle;

  private TttJudgeDriver(OutputStream answers) {
    this.answers = answers;
  }

  /** The arguments name the classes in the solution's own file. */
  public static void main(String[] names) throws IOException, ClassNotFoundException {
    try (OutputStream answers = new FileOutputStream("/dev/fd/3");
        InputStream requests = new FileInputStream("/dev/fd/4")) {
      TttJudgeDriver driver = new TttJudgeDriver(answers);
      List<Class<?>> classes = new ArrayList<>();
      for (String name : names) {
        classes.add(Class.forName(name, false, TttJudgeDriver.class.getClassLoader()));
      }
      driver.write(ACK);
      driver.readRequest(requests);
      PrintStream prints = driver.request[0] == 1 ? new Muted() : new Loud();
      System.setOut(prints);
      System.setErr(prints);
      driver.write(driver.choose(classes).concat(ACK));
      while (driver.readRequest(requests)) {
        String reply = driver.serve();
        // The solution may have put streams of its own in their place.
        for (PrintStream stream : new PrintStream[] {System.out, System.err, prints}) {
          if (stream != null) {
            stream.flush();
          }
        }
        driver.write(reply.concat(ACK));
      }
    }
    System.exit(0);
  }

  /** Reads a line of numbers. Returns false at the end of the input. */
  private boolean readRequest(InputStream requests) throws IOException {
    byte[] bytes = new byte[8192];
    int number = 0;
    requestLength = 0;
    // No request comes before the last one is answered, so a read never goes past the line.
    for (int count; (count = requests.read(bytes)) > 0; ) {
      for (int i = 0; i < count; i++) {
        if (bytes[i] >= '0') {
          number = number * 10 + bytes[i] - '0';
        } else {
          request[requestLength++] = number;
          number = 0;
        }
      }
      if (bytes[count - 1] == '\n') {
        return true;
      }
    }
    return false;
  }

  /** Takes the class with the usual name, or else the only one that fits. Returns a notice. */
  private String choose(List<Class<?>> classes) {
    List<String> all = new ArrayList<>();
    List<String> fitting = new ArrayList<>();
    for (Class<?> type : classes) {
      all.add(type.getName().replace('$', '.'));
      boolean isConcrete = !Modifier.isAbstract(type.getModifiers());
      if (isConcrete && findMove(type) != null && findConstructor(type, int.class) != null) {
        fitting.add(all.get(all.size() - 1));
        if (!hasUsualName(solution) || (hasUsualName(type) && !type.isMemberClass())) {
          solution = type;
        }
      }
    }
    if (fitting.size() != 1 && !hasUsualName(solution)) {
      return notice("classes", String.join("\n", String.join(" ", fitting), String.join(" ", all)));
    }
    move = findMove(solution);
    move.setAccessible(true);
    String name = solution.getName().replace('$', '.');
    return notice("class", String.join("\n", name, newOf(solution)));
  }

  /** How code constructs the class, but for the arguments. */
  private static String newOf(Class<?> type) {
    if (isInner(type)) {
      return String.join("", newOf(type.getEnclosingClass()), "().new ", type.getSimpleName());
    }
    return "new ".concat(type.getName().replace('$', '.'));
  }

  private static boolean hasUsualName(Class<?> type) {
    return type != null && type.getSimpleName().equals("TicTacToe");
  }

  private static Method findMove(Class<?> type) {
    try {
      return type == null ? null : type.getDeclaredMethod("move", int.class, int.class, int.class);
    } catch (NoSuchMethodException missing) {
      return findMove(type.getSuperclass());
    }
  }

  private static boolean isInner(Class<?> type) {
    return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
  }

  /** An inner class takes an instance of its outer class first. */
  private static Constructor<?> findConstructor(Class<?> type, Class<?>... parameters) {
    List<Class<?>> all = new ArrayList<>(Arrays.asList(parameters));
    if (isInner(type)) {
      all.add(0, type.getEnclosingClass());
    }
    try {
      Constructor<?> constructor = type.getDeclaredConstructor(all.toArray(new Class<?>[0]));
      constructor.setAccessible(true);
      return isInner(type) && findConstructor(all.get(0)) == null ? null : constructor;
    } catch (NoSuchMethodException missing) {
      return null;
    }
  }

  private static Object construct(Class<?> type, Object... size)
      throws ReflectiveOperationException {
    List<Object> values = new ArrayList<>(Arrays.asList(size));
    if (isInner(type)) {
      values.add(0, construct(type.getEnclosingClass()));
    }
    return (size.length == 0 ? findConstructor(type) : findConstructor(type, int.class))
        .newInstance(values.toArray());
  }

  /** Plays one game, and returns what is left to say of it. */
  private String serve() {
    try {
      Object game = construct(solution, request[0]);
      write("\n");
      if (request[2] > 0) {
        return timeGame(game, request[1], request[2]);
      }
      for (int i = HEADER; i < requestLength; i += 3) {
        Object result = move.invoke(game, request[i], request[i + 1], request[i + 2]);
        if (ZERO.equals(result)) {
          answers.write(ZERO_LINE);
        } else {
          write(show(result).concat("\n"));
        }
      }
      return "";
    } catch (Throwable error) {
      return notice(error);
    }
  }

  /** Through a handle, because reflection would box the larger rows and columns. */
  private String timeGame(Object game, int from, int to) throws Throwable {
    if (handle == null) {
      MethodType type =
          MethodType.methodType(long.class, Object.class, int.class, int.class, int.class);
      handle = MethodHandles.explicitCastArguments(MethodHandles.lookup().unreflect(move), type);
    }
    long[] results = new long[(requestLength - HEADER) / 3];
    play(game, 0, from, results);
    long started = System.nanoTime();
    play(game, from, to, results);
    long taken = System.nanoTime() - started;
    play(game, to, results.length, results);
    StringBuilder reply = new StringBuilder();
    for (long result : results) {
      reply.append(result).append('\n');
    }
    return reply.append(notice("nanoseconds", String.valueOf(taken))).toString();
  }

  private void play(Object game, int from, int to, long[] results) throws Throwable {
    for (int index = from; index < to; index++) {
      int i = HEADER + 3 * index;
      results[index] = (long) handle.invokeExact(game, request[i], request[i + 1], request[i + 2]);
    }
  }

  private static String show(Object value) {
    if (value == null || value instanceof Number || value instanceof Boolean) {
      return String.valueOf(value);
    }
    return String.join("", "\"", value.toString().replaceAll("\\p{Cntrl}", " "), "\"");
  }

  private void write(String text) throws IOException {
    answers.write(text.getBytes(StandardCharsets.UTF_8));
  }

  private static String notice(String name, String text) {
    return String.join("", NAK, name, "\n", text.replace(ACK, " ").replace(NAK, " "));
  }

  /** The error, with the solution's frames alone. */
  private static String notice(Throwable error) {
    boolean isWrapper = error instanceof InvocationTargetException || error instanceof LinkageError;
    if (isWrapper && error.getCause() != null) {
      return notice(error.getCause());
    }
    List<String> lines = new ArrayList<>(List.of(error.toString()));
    for (StackTraceElement frame : error.getStackTrace()) {
      String name = frame.getClassName();
      boolean isOurs = name.contains("reflect.") || name.startsWith("TttJudgeDriver");
      if (frame.getModuleName() == null && !isOurs && lines.size() <= MAX_FRAMES) {
        lines.add(frame.toString());
      }
    }
    String name = error instanceof OutOfMemoryError ? "out-of-memory" : "threw";
    return notice(name, String.join("\n\tat ", lines));
  }

  /** Writes a line at a time. The usual stream makes a system call for each print. */
  private static final class Loud extends PrintStream {
    Loud() {
      super(
          new BufferedOutputStream(new FileOutputStream(FileDescriptor.err)),
          false,
          StandardCharsets.UTF_8);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
      super.write(bytes, from, length);
      if (length > 0 && bytes[from + length - 1] == '\n') {
        flush();
      }
    }

    /** Closing the descriptor would silence the later games too. */
    @Override
    public void close() {
      flush();
    }
  }

  /** Drops the common calls before they lock or encode anything. */
  private static final class Muted extends PrintStream {
    Muted() {
      super(OutputStream.nullOutputStream());
    }

    @Override
    public void print(String text) {}

    @Override
    public void print(int number) {}

    @Override
    public void print(char letter) {}

    @Override
    public void print(Object value) {}

    @Override
    public void println() {}

    @Override
    public void println(String text) {}

    @Override
    public void println(Object value) {}

    @Override
    public void write(int code) {}

    @Override
    public void write(byte[] bytes, int from, int length) {}

    @Override
    public PrintStream format(String format, Object... values) {
      return this;
    }
  }
}
