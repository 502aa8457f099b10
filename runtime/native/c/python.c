// Values to and from Python, through its stable ABI. The functions are looked up when the library is opened,
// so a build needs neither Python's headers nor its library.

typedef intptr_t Size;

struct PyObject {
    Size references;
    PyObject *type;
};

typedef struct {
    const char *name;
    PyObject *(*function)(PyObject *, PyObject *const *, Size);
    int flags;
    const char *doc;
} PyMethodDef;

#define PYTHON(X) \
    X(void, Py_IncRef, PyObject *) \
    X(void, Py_DecRef, PyObject *) \
    X(PyObject *, PyErr_Occurred, void) \
    X(void, PyErr_Clear, void) \
    X(PyObject *, PyLong_FromLongLong, long long) \
    X(long long, PyLong_AsLongLong, PyObject *) \
    X(unsigned long long, PyLong_AsUnsignedLongLongMask, PyObject *) \
    X(double, PyFloat_AsDouble, PyObject *) \
    X(PyObject *, PyBool_FromLong, long) \
    X(PyObject *, PyList_New, Size) \
    X(PyObject *, PyTuple_New, Size) \
    X(int, PyList_SetItem, PyObject *, Size, PyObject *) \
    X(int, PyTuple_SetItem, PyObject *, Size, PyObject *) \
    X(PyObject *, PyList_GetItem, PyObject *, Size) \
    X(PyObject *, PyTuple_GetItem, PyObject *, Size) \
    X(Size, PyObject_Size, PyObject *) \
    X(PyObject *, PyObject_GetAttrString, PyObject *, const char *) \
    X(int, PyObject_SetAttrString, PyObject *, const char *, PyObject *) \
    X(int, PyObject_RichCompareBool, PyObject *, PyObject *, int) \
    X(PyObject *, PyObject_CallMethod, PyObject *, const char *, const char *, ...) \
    X(PyObject *, PyType_GenericAlloc, PyObject *, Size) \
    X(PyObject *, Py_BuildValue, const char *, ...) \
    X(PyObject *, PyCFunction_NewEx, PyMethodDef *, PyObject *, PyObject *) \
    X(PyObject *, PyCapsule_New, void *, const char *, void (*)(PyObject *)) \
    X(void *, PyCapsule_GetPointer, PyObject *, const char *) \
    X(unsigned long, PyThread_get_thread_ident, void)
#define X(result, name, ...) static result (*name)(__VA_ARGS__);
PYTHON(X)
#undef X

#define PYTHON_OBJECTS(X) X(PyList_Type) X(PyTuple_Type) X(PyUnicode_Type) X(_Py_NoneStruct) X(_Py_NotImplementedStruct)
#define X(name) static PyObject *name;
PYTHON_OBJECTS(X)
#undef X

// The `Engine`, and its list of texts.
static PyObject *host, *texts;
static size_t permanent_bytes;

// A permanent list keeps the object that it was made from.
typedef struct {
    PyObject *object;
    Value list[];
} Permanent;

static PyObject *new_reference(PyObject *object) {
    Py_IncRef(object);
    return object;
}

// Python's error, if it has one, is raised when `give_up` gets back to it.
static PyObject *given(PyObject *object) {
    if (object == _Py_NoneStruct) Py_DecRef(object);
    if (!object || object == _Py_NoneStruct) give_up();
    return object;
}

static PyObject *text_object(Value text) {
    return PyList_GetItem(texts, checked(text - TEXT_TAG, PyObject_Size(texts)));
}

static int compare_texts(Value one, Value other) {
    enum { LESS_THAN };
    return PyObject_RichCompareBool(text_object(one), text_object(other), LESS_THAN) ? -1 : 1;
}

static PyObject *to_python(Value value) {
    if (value < TEXT_TAG) return given(PyLong_FromLongLong(value));
    if (!is_list(value)) return new_reference(text_object(value));
    List *list = untagged(value);
    if (list->flags & IS_PERMANENT) return new_reference(((Permanent *)list - 1)->object);
    check_stack();
    bool is_record = list->flags & IS_RECORD;
    PyObject *object = given((is_record ? PyTuple_New : PyList_New)(list->length));
    FOR(item, list) (is_record ? PyTuple_SetItem : PyList_SetItem)(object, at_, to_python(item));
    return object;
}

static Value from_python(PyObject *object, bool is_permanent);

// For a reference that is ours to drop.
static Value taken(PyObject *object, bool is_permanent) {
    Value value = from_python(given(object), is_permanent);
    Py_DecRef(object);
    return value;
}

static Value from_python(PyObject *object, bool is_permanent) {
    if (object->type == PyUnicode_Type)
        return TEXT_TAG + taken(PyObject_CallMethod(host, "text_number", "(O)", object), false);
    bool is_record = object->type == PyTuple_Type;
    if (!is_record && object->type != PyList_Type) {
        Value number = PyLong_AsLongLong(object);
        if (number == -1 && PyErr_Occurred()) PyErr_Clear(), give_up();
        return checked(number + TEXT_TAG, LIST_TAG) - TEXT_TAG;
    }
    Size count = PyObject_Size(object);
    if (!count && !is_record && EMPTY) return EMPTY;
    check_stack();
    List *list;
    if (is_permanent) {
        size_t bytes = sizeof(Permanent) + (1 + checked(count, 1 << 24)) * sizeof(Value);
        Permanent *permanent = needed(malloc(bytes));
        permanent_bytes += bytes;
        permanent->object = new_reference(object);
        list = (List *)permanent->list;
    } else {
        list = new_list(count);
    }
    *list = (List){.length = count, .flags = is_record * IS_RECORD | is_permanent * IS_PERMANENT};
    for (Size at = 0; at < count; at++)
        list->items[at] =
            from_python((is_record ? PyTuple_GetItem : PyList_GetItem)(object, at), is_permanent);
    return tagged(list);
}

// What Python has worked out, by a hash of the question. Each answer is in a record, so that none is 0.
static Map answers = {.is_lasting = true};

static Value remembered(Hash question, PyObject *answer) {
    bool has_room = permanent_bytes < MOST_BYTES / 4;
    Value held = taken(answer, has_room);
    if (has_room) *filed(&answers, question) = held;
    return held;
}

Value completions(Position *s, Value arguments) {
    Hash question = hash_of(arguments);
    Value answer =
        look_up(&answers, question)
            ?: remembered(question, PyObject_CallMethod(host, "completions", "(N)", to_python(arguments)));
    work(s, at(answer, 1));
    return at(answer, 0);
}
