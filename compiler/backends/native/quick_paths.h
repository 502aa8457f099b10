/* Quick paths for what games do most: small numbers, in short lists.

   Each stands in for a function that mypyc's code calls, and hands it every case but the commonest. */

#ifndef Py_GIL_DISABLED

/* mypyc keeps a number doubled, and marks one that is too large for that with the lowest bit. */
#define IS_BELOW(tagged, count) (!((tagged) & 1) && (size_t)(tagged) >> 1 < (size_t)(count))

/* A number of one digit is read with no branch on whether it is 0, which on a board is hard to foresee. */
#if PY_VERSION_HEX >= 0x030C0000
#define IS_COMPACT(number) PyUnstable_Long_IsCompact((PyLongObject *)(number))
#define COMPACT_VALUE(number) PyUnstable_Long_CompactValue((PyLongObject *)(number))
#else
#define IS_COMPACT(number) ((size_t)(Py_SIZE(number) + 1) < 3)
#define COMPACT_VALUE(number) (Py_SIZE(number) * (Py_ssize_t)((PyLongObject *)(number))->ob_digit[0])
#endif

static CPy_NOINLINE CPyTagged slow_unbox(PyObject *number) {
    return CPyTagged_FromObject(number);
}

static inline CPyTagged quick_unbox(PyObject *number) {
    return likely(IS_COMPACT(number)) ? (CPyTagged)COMPACT_VALUE(number) << 1 : slow_unbox(number);
}

/* Python shares only the numbers up to 256, and a large game has more things than that. */
static PyObject *shared_numbers[4096];

static PyObject *quick_box(CPyTagged number) {
    if (likely(IS_BELOW(number, Py_ARRAY_LENGTH(shared_numbers)))) {
        PyObject **shared = &shared_numbers[number >> 1];
        if (unlikely(*shared == NULL)) *shared = CPyTagged_StealAsObject(number);
        Py_INCREF(*shared);
        return *shared;
    }
    return CPyTagged_StealAsObject(number);
}

static inline PyObject *quick_borrow(PyObject *list, CPyTagged index) {
    if (likely(IS_BELOW(index, Py_SIZE(list)))) return ((PyListObject *)list)->ob_item[index >> 1];
    return CPyList_GetItemBorrow(list, index);
}

static inline PyObject *quick_item(PyObject *list, CPyTagged index) {
    PyObject *item = quick_borrow(list, index);
    Py_XINCREF(item);
    return item;
}

/* Python would find a list new room five times on its way to 32 items. */
static CPy_NOINLINE int has_grown(PyListObject *list) {
    if (Py_SIZE(list) != list->allocated || list->allocated >= 32) return 0;
    Py_ssize_t room = list->allocated < 8 ? 8 : 32;
    PyObject **items = PyMem_Realloc(list->ob_item, room * sizeof *items);
    if (items == NULL) return 0;
    list->ob_item = items;
    list->allocated = room;
    return 1;
}

static int quick_append(PyObject *list, PyObject *item) {
    Py_ssize_t size = Py_SIZE(list);
    if (size >= ((PyListObject *)list)->allocated && !has_grown((PyListObject *)list))
        return PyList_Append(list, item);
    Py_INCREF(item);
    ((PyListObject *)list)->ob_item[size] = item;
    Py_SET_SIZE(list, size + 1);
    return 0;
}

static inline int is_small(PyObject *object, Py_ssize_t *value) {
    if (!PyLong_CheckExact(object) || !IS_COMPACT(object)) return 0;
    *value = COMPACT_VALUE(object);
    return 1;
}

enum { ABSENT = -1, NOT_NUMBERS = -2 };

static Py_ssize_t quick_find(PyObject *list, PyObject *wanted) {
    Py_ssize_t number, other;
    if (!PyList_CheckExact(list) || !is_small(wanted, &number)) return NOT_NUMBERS;
    for (Py_ssize_t at = 0; at < Py_SIZE(list); at++) {
        if (!is_small(((PyListObject *)list)->ob_item[at], &other)) return NOT_NUMBERS;
        if (other == number) return at;
    }
    return ABSENT;
}

static int quick_contains(PyObject *list, PyObject *wanted) {
    Py_ssize_t at = quick_find(list, wanted);
    return at == NOT_NUMBERS ? PySequence_Contains(list, wanted) : at != ABSENT;
}

static int quick_remove(PyObject *list, PyObject *unwanted) {
    Py_ssize_t at = quick_find(list, unwanted), size = Py_SIZE(list);
    if (at < 0) return CPyList_Remove(list, unwanted);
    PyObject **items = ((PyListObject *)list)->ob_item, *removed = items[at];
    memmove(items + at, items + at + 1, (size - at - 1) * sizeof *items);
    Py_SET_SIZE(list, size - 1);
    Py_DECREF(removed);
    return 0;
}

static PyObject *quick_compare(PyObject *left, PyObject *right, int comparison) {
    Py_ssize_t one, other;
    if (!is_small(left, &one) || !is_small(right, &other)) return PyObject_RichCompare(left, right, comparison);
    Py_RETURN_RICHCOMPARE(one, other, comparison);
}

static inline int quick_truth(PyObject *object) {
    return object == Py_True ? 1 : object == Py_False ? 0 : PyObject_IsTrue(object);
}

#define CPyTagged_FromObject quick_unbox
#define CPyTagged_StealAsObject quick_box
#define CPyList_GetItemBorrow quick_borrow
#define CPyList_GetItemShortBorrow quick_borrow
#define CPyList_GetItem quick_item
#define CPyList_GetItemShort quick_item
#define PyList_Append quick_append
#define PySequence_Contains quick_contains
#define CPyList_Remove quick_remove
#define PyObject_RichCompare quick_compare
#define PyObject_IsTrue quick_truth

#endif
