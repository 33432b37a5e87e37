import java.io.BufferedReader;
import java.io.File;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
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
 * Plays games on a pasted class. The protocol is described in class/session.rs. It has no lambda
 * and no + on strings, since the first of either adds much to the JVM's start.
 */
final class JudgeDriver {
  private static final String LIFE = "\002";
  private static final String ACK = "\006";
  private static final String NAK = "\025";
  private static final int HEADER = 4;
  private static final int MAX_FRAMES = 8;
  private static final Prints PRINTS = new Prints();

  private final OutputStream answers;
  private Class<?> solution;
  private Method move;
  /** For timing. It is kept, since a new handle is slow until it has been compiled. */
  private MethodHandle handle;

  private Object game;

  private JudgeDriver(OutputStream answers) {
    this.answers = answers;
  }

  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    System.setOut(PRINTS);
    System.setErr(PRINTS);
    try (OutputStream answers = new FileOutputStream("/dev/fd/3");
        BufferedReader requests = new BufferedReader(new FileReader("/dev/fd/4"))) {
      JudgeDriver driver = new JudgeDriver(answers);
      List<Class<?>> classes = classesIn(new File(arguments[0]), "");
      driver.write(LIFE, driver.choose(classes), ACK);
      for (String line; (line = requests.readLine()) != null; ) {
        String reply = driver.serve(line.split(" "));
        PRINTS.flush();
        driver.write(reply, ACK);
      }
    }
    System.exit(0);
  }

  private static List<Class<?>> classesIn(File folder, String scope) throws ClassNotFoundException {
    List<Class<?>> classes = new ArrayList<>();
    File[] files = folder.listFiles();
    Arrays.sort(files);
    for (File file : files) {
      String name = scope.concat(file.getName());
      if (file.isDirectory()) {
        classes.addAll(classesIn(file, name.concat(".")));
      } else if (!name.startsWith("JudgeDriver") && !name.startsWith("javafx.")) {
        name = name.substring(0, name.lastIndexOf('.'));
        classes.add(Class.forName(name, false, JudgeDriver.class.getClassLoader()));
      }
    }
    return classes;
  }

  /** Returns a notice unless one class fits, or one of those that do has the usual name. */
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
      return String.join("", NAK, "n", String.join(" ", fitting), "\n", String.join(" ", all));
    }
    move = findMove(solution);
    move.setAccessible(true);
    return "";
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

  /** Returns what is left to say of a request. */
  private String serve(String[] words) {
    int[] request = new int[words.length];
    for (int i = 0; i < words.length; i++) {
      request[i] = Integer.parseInt(words[i]);
    }
    PRINTS.isLoud = request[1] == 1;
    try {
      if (request[3] > 0) {
        return timeGame(request);
      }
      if (request[0] > 0) {
        game = construct(solution, request[0]);
        write("\n");
      }
      for (int i = HEADER; i < request.length; i += 3) {
        write(show(move.invoke(game, request[i], request[i + 1], request[i + 2])), "\n");
      }
      game = request[2] == 1 ? null : game;
      return "";
    } catch (Throwable error) {
      game = null;
      return notice(error);
    }
  }

  /** Through a handle, because reflection would box the larger rows and columns. */
  private String timeGame(int[] request) throws Throwable {
    if (handle == null) {
      MethodType type =
          MethodType.methodType(long.class, Object.class, int.class, int.class, int.class);
      handle = MethodHandles.explicitCastArguments(MethodHandles.lookup().unreflect(move), type);
    }
    int timed = HEADER + 3 * request[3];
    int last = request.length - 3;
    game = construct(solution, request[0]);
    long wrong = sum(request, HEADER, timed);
    long started = System.nanoTime();
    wrong += sum(request, timed, last);
    long taken = System.nanoTime() - started;
    wrong += sum(request, last, request.length) == request[last + 2] ? 0 : 1;
    return String.join("", String.valueOf(taken), " ", String.valueOf(wrong), "\n");
  }

  private long sum(int[] moves, int from, int to) throws Throwable {
    long sum = 0;
    for (int i = from; i < to; i += 3) {
      sum += Math.abs((long) handle.invokeExact(game, moves[i], moves[i + 1], moves[i + 2]));
    }
    return sum;
  }

  private static String show(Object value) {
    if (value == null || value instanceof Number || value instanceof Boolean) {
      return String.valueOf(value);
    }
    return String.join("", "\"", value.toString().replaceAll("\\p{Cntrl}", " "), "\"");
  }

  private void write(String... texts) throws IOException {
    answers.write(String.join("", texts).getBytes(StandardCharsets.UTF_8));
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
      boolean isOurs = name.contains("reflect.") || name.startsWith("JudgeDriver");
      if (frame.getModuleName() == null && !isOurs && lines.size() <= MAX_FRAMES) {
        lines.add(frame.toString());
      }
    }
    String text = String.join("\n\tat ", lines).replace(ACK, " ").replace(NAK, " ");
    return String.join("", NAK, error instanceof OutOfMemoryError ? "m" : "t", text);
  }

  /** When it is not loud, it drops the common calls before they lock or encode anything. */
  private static final class Prints extends PrintStream {
    boolean isLoud = true;

    Prints() {
      super(System.err, true, StandardCharsets.UTF_8);
    }

    @Override
    public void print(String text) {
      if (isLoud) {
        super.print(text);
      }
    }

    @Override
    public void print(int number) {
      if (isLoud) {
        super.print(number);
      }
    }

    @Override
    public void print(char letter) {
      if (isLoud) {
        super.print(letter);
      }
    }

    @Override
    public void println(String text) {
      if (isLoud) {
        super.println(text);
      }
    }

    @Override
    public void println(Object value) {
      if (isLoud) {
        super.println(value);
      }
    }

    @Override
    public void write(int code) {
      if (isLoud) {
        super.write(code);
      }
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
      if (isLoud) {
        super.write(bytes, from, length);
      }
    }

    @Override
    public PrintStream format(String format, Object... values) {
      return isLoud ? super.format(format, values) : this;
    }
  }
}
