/* The parts of Windows that Wine 8 lacks and that Qt or pydantic need in order to load.
   They are built into the test prefix only, and never shipped. */
#include <windows.h>

#define EXPORT __declspec(dllexport)

/* Every import of icuuc.dll and mscms.dll is an alias of this: no converter, no colour profile. */
INT_PTR nothing(void) { return 0; }

/* bcryptprimitives.dll: Rust's source of randomness. */
BOOLEAN WINAPI SystemFunction036(void *buffer, ULONG length);
EXPORT BOOL ProcessPrng(BYTE *buffer, SIZE_T length) { return SystemFunction036(buffer, length); }

/* WinRT's UISettings, from which Qt takes the theme. One object serves as every interface. */
enum { BACKGROUND, FOREGROUND };

typedef struct { BYTE alpha, red, green, blue; } Colour;
typedef struct { void *const *methods; } Object;

static Object settings;

static BOOL is_offered(const GUID *iid)
{
    static const DWORD offered[] = {
        0x00000000, /* IUnknown */
        0x00000035, /* IActivationFactory */
        0x03021be4, /* IUISettings3 */
        0x85361600, /* IUISettings */
        0x94ea2b94, /* IAgileObject */
        0xaf86e2e0, /* IInspectable */
    };
    for (size_t i = 0; i < ARRAYSIZE(offered); i++)
        if (iid->Data1 == offered[i])
            return TRUE;
    return FALSE;
}

static HRESULT query_interface(Object *self, const GUID *iid, Object **found)
{
    *found = is_offered(iid) ? self : NULL;
    return *found ? S_OK : E_NOINTERFACE;
}

static ULONG never_freed(void) { return 2; }
static HRESULT accept_call(void) { return S_OK; }
static HRESULT refuse_call(void) { return E_NOTIMPL; }

static HRESULT activate_instance(Object *self, Object **instance)
{
    *instance = &settings;
    return S_OK;
}

static HRESULT get_colour_value(Object *self, int role, Colour *colour)
{
    static const Colour white = {255, 255, 255, 255}, black = {255}, accent = {255, 0, 103, 192};
    *colour = role == BACKGROUND ? white : role == FOREGROUND ? black : accent;
    return S_OK;
}

#define INSPECTABLE query_interface, never_freed, never_freed, refuse_call, refuse_call, refuse_call

static void *const factory_methods[] = {INSPECTABLE, activate_instance};
/* The last two add and remove a handler for a change of colours, which never comes. */
static void *const settings_methods[] = {INSPECTABLE, get_colour_value, accept_call, accept_call};
static Object factory = {factory_methods}, settings = {settings_methods};

EXPORT HRESULT DllGetActivationFactory(void *class_name, Object **found)
{
    *found = &factory;
    return S_OK;
}
